import "./rules.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link, navigate } from "../../shell/router.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { api } from "../api.gen.ts";
import { Chips } from "../cards/Face.tsx";
import { Details } from "../Details.tsx";
import { useErrorTexts, useRulesText } from "../text.ts";
import type { RuleSets, Rules, ScoreTables } from "../types.gen.ts";
import { useLatest } from "../useLatest.ts";
import { Choice } from "./Choice.tsx";
import { lastChosen } from "./chosen.ts";
import { exampleOf, KINDS } from "./combinations.ts";
import { readRulesLink } from "./link.ts";
import { RulesForm } from "./RulesForm.tsx";
import { Sharing } from "./Sharing.tsx";
import { ThresholdsForm } from "./ThresholdsForm.tsx";

interface Props {
  /** The form has an address of its own, so that Back leaves only the form. */
  isEditing: boolean;
  /** Anything after the `?` of the address is taken as a rules link. */
  query: URLSearchParams;
}

export function RulesPage(props: Props): VNode {
  // After the form the page starts afresh, so that it never shows or shares the rules of before.
  const [visit, setVisit] = useState(0);
  const leaveForm = (): void => {
    navigate(link("/okey/rules"), { replace: true });
    setVisit(visit + 1);
  };
  return <Visit key={visit} {...props} leaveForm={leaveForm} />;
}

function Visit({ isEditing, query, leaveForm }: Props & { leaveForm: () => void }): VNode {
  const t = useRulesText();
  const errorTexts = useErrorTexts();
  const loaded = useLoad(api.ruleSets, []);
  const all = useLatest(loaded.value);
  useEffect(() => {
    lastChosen.value = all?.chosen;
  }, [all]);
  if (!all) return <Pending {...loaded} texts={errorTexts} />;

  const ends = { onSaved: leaveForm, onCancel: leaveForm };
  const linked = readRulesLink(query);
  if (linked) return <RulesForm key={query.toString()} initial={linked} isFromLink {...ends} />;
  const current = all.sets.find(({ rules }) => rules.name === all.chosen);
  const edited = isEditing ? current : undefined;
  if (edited?.is_own)
    return <RulesForm initial={edited.rules} editing={edited.rules.name} {...ends} />;
  if (edited) return <RulesForm initial={renamed(edited.rules, t.newName, all)} {...ends} />;

  return (
    <>
      {query.size > 0 && <Notice tone="bad">{t.damagedLink}</Notice>}
      <div class="columns okey-pair">
        <Choice
          all={all}
          current={current}
          onEdit={() => navigate(link("/okey/rules/edit"))}
          onChanged={loaded.reload}
        />
        <Sharing rules={current?.rules} />
      </div>
      {current && <Combinations tables={current.rules.points} />}
      <Details>
        {current && (
          <Panel title={t.thresholds.title}>
            <ThresholdsForm key={JSON.stringify(current.rules)} />
          </Panel>
        )}
        {all.data_folder && (
          <p class="muted small">
            {t.ownRules} <code class="own-line">{all.data_folder}</code>
          </p>
        )}
      </Details>
    </>
  );
}

/** A copy of `rules` under the first free name that starts with `stem`. */
function renamed(rules: Rules, stem: string, { sets }: RuleSets): Rules {
  const taken = new Set(sets.map((set) => set.rules.name.toLowerCase()));
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
  return { ...rules, name };
}

function Combinations({ tables }: { tables: ScoreTables }): VNode {
  const t = useRulesText();
  return (
    <div class="columns combinations">
      {KINDS.map((kind) => (
        <Panel key={kind} title={t.kinds[kind]}>
          <ul>
            {tables[kind].map((points, row) => (
              <li key={row}>
                <Chips cards={exampleOf(kind, row)} />
                <b>{points}</b>
              </li>
            ))}
          </ul>
        </Panel>
      ))}
    </div>
  );
}
