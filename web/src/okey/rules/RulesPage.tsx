import "./rules.css";
import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { useObservable } from "../../shell/observable.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Field } from "../../ui/Field.tsx";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Table } from "../../ui/Table.tsx";
import { api, chosenRules } from "../api.ts";
import { Chest } from "../cards/Chest.tsx";
import { type Card, COLOURS, type Colour, cardOf } from "../cards/card.ts";
import { Chips } from "../cards/Face.tsx";
import { useErrorTexts } from "../errors.ts";
import type { Rules, ScoreTables } from "../types.gen.ts";
import { useText } from "./text.ts";

export function RulesPage(): VNode {
  const t = useText();
  const errorTexts = useErrorTexts();
  const loaded = useLoad(api.rules, []);
  const chosen = useObservable(chosenRules);
  if (!loaded.value) return <Pending {...loaded} texts={errorTexts} />;
  const { sets, broken, data_folder } = loaded.value;
  const current = sets.find(({ rules }) => rules.name === chosen);
  return (
    <>
      <div class="columns okey-pair">
        <Panel>
          <Field label={t.ruleSet} hint={t.ruleSetHint}>
            <select value={chosen} onChange={(event) => chosenRules.set(event.currentTarget.value)}>
              {!current && <option disabled>{chosen}</option>}
              {sets.map(({ rules }) => (
                <option key={rules.name}>{rules.name}</option>
              ))}
            </select>
          </Field>
          {current && !current.has_book && (
            <Notice tone="warn">
              {t.noBook} <code class="own-line">hakem okey solve --rules {chosen}</code>
            </Notice>
          )}
          {broken.map((cause) => (
            <Notice key={cause} tone="bad">
              {errorTexts.bad_file?.({ cause })}
            </Notice>
          ))}
          {current && <Chests rules={current.rules} />}
          <p class="muted small">
            {t.ownRules} <code class="own-line">{data_folder}</code>
          </p>
        </Panel>
        <Panel title={t.theGame}>
          <ul class="rule-list">
            {t.story.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </Panel>
      </div>
      {current && <Combinations tables={current.rules.points} />}
    </>
  );
}

function Chests({ rules }: { rules: Rules }): VNode {
  const t = useText();
  const format = useFormat();
  return (
    <Table
      label={t.chests}
      rows={rules.chests.toReversed()}
      columns={[
        { heading: t.chest, cell: ({ name }) => <Chest name={name} /> },
        { heading: t.from, numeric: true, cell: ({ from }) => from },
        {
          heading: t.reward,
          numeric: true,
          cell: ({ reward }) => format.number(reward, reward % 1 ? 2 : 0),
        },
      ]}
    />
  );
}

const run =
  (colours: Colour[]) =>
  (lowest: number): Card[] =>
    colours.map((colour, step) => cardOf(colour, lowest + step));

/** A picture for each row of a score table, by its lowest number. */
const EXAMPLES: [keyof ScoreTables, (lowest: number) => Card[]][] = [
  ["set", (number) => COLOURS.map((colour) => cardOf(colour, number))],
  ["one_colour_run", run(["b", "b", "b"])],
  ["mixed_run", run(["r", "y", "b"])],
];

function Combinations({ tables }: { tables: ScoreTables }): VNode {
  const t = useText();
  return (
    <div class="columns combinations">
      {EXAMPLES.map(([kind, example]) => (
        <Panel key={kind} title={t.kinds[kind]}>
          <ul>
            {tables[kind].map((points, index) => (
              <li key={index}>
                <Chips cards={example(index + 1)} />
                <b>{points}</b>
              </li>
            ))}
          </ul>
        </Panel>
      ))}
    </div>
  );
}
