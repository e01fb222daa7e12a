import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFormat } from "../../shell/i18n.ts";
import { link } from "../../shell/router.ts";
import { stream } from "../../shell/transport.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { Stats } from "../../ui/Stats.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { type Fields, gameForm, playFields, playOf, useForm, type ViewProps } from "../fields.ts";
import { FormPanel, PlayInputs, TextInput } from "../inputs.tsx";
import { Answer, FairError, HashVerdict, Notes, UnknownGame } from "../notices.tsx";
import { useNames } from "../text/names.ts";
import { useText } from "../text/page.ts";
import type { Match, ReplayRequest, ReplayUpdate } from "../types.gen.ts";
import { DistributionPanel } from "./DistributionPanel.tsx";

export function ReplayView({ query, catalogue }: ViewProps): VNode {
  const t = useText();
  const form = useForm("/fair/replay", query, { game: "dice", nonces: "1..10000" });
  const { submitted } = form;
  const game = gameForm(catalogue, submitted);
  const [stoppedKey, setStoppedKey] = useState<string>();
  const isWanted = query.has("nonces") && !form.edited && stoppedKey !== form.key;

  const replay = useLoad<ReplayUpdate>(
    async (signal, show) => {
      if (!game || !isWanted) return undefined;
      const { nonces = "", at_least = "", at_most = "", result = "" } = submitted;
      const search = { nonces, at_least, at_most, result };
      const request: ReplayRequest = { play: playOf(game, submitted), search };
      await stream("/fair/replay", request, show, signal);
      return undefined;
    },
    [form.key, isWanted],
  );

  const example = gameForm(catalogue, form.draft)?.example;
  const update = replay.error == null ? replay.value : undefined;
  return (
    <div class="fair-split">
      <FormPanel form={form} title={t.replay.title} action={t.replay.action}>
        <PlayInputs form={form} catalogue={catalogue} omit={["target", "condition"]} />
        <TextInput form={form} name="nonces" label={t.replay.nonces} required />
        <div class="columns fair-narrow">
          <TextInput form={form} name="at_least" label={t.replay.atLeast} />
          <TextInput form={form} name="at_most" label={t.replay.atMost} />
        </div>
        <TextInput form={form} name="result" label={t.replay.result} example={example} />
      </FormPanel>
      {isWanted ? (
        <Answer>
          {!game && <UnknownGame game={submitted.game ?? ""} />}
          <FairError error={replay.error} />
          {update?.stage === "running" && (
            <Panel
              actions={<Button onClick={() => setStoppedKey(form.key)}>{t.replay.stop}</Button>}
            >
              <Progress label={t.replay.running} fraction={update.fraction} />
            </Panel>
          )}
          {update?.stage === "done" && <Matches done={update} fields={submitted} />}
          {update?.stage === "done" && <DistributionPanel {...update.summary.distribution} />}
        </Answer>
      ) : (
        <Panel title={t.replay.guideTitle}>
          {t.replay.guide.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Panel>
      )}
    </div>
  );
}

type Done = Extract<ReplayUpdate, { stage: "done" }>;

function Matches({ done: { summary, list, rest }, fields }: { done: Done; fields: Fields }): VNode {
  const t = useText();
  const names = useNames();
  const format = useFormat();
  const betLink = ({ nonce }: Match): VNode => (
    <a href={link("/fair/verify", { ...playFields(fields), nonce: String(nonce) })}>{nonce}</a>
  );
  const columns: Column<Match>[] = [
    { heading: t.nonce, cell: betLink },
    { heading: t.result, cell: (match) => <code>{match.result}</code> },
  ];
  if (summary.figure && list.some((match) => Number(match.result) !== match.figure)) {
    const decimals = summary.figure === "payout" ? 2 : 0;
    const cell = (match: Match): string => format.number(match.figure ?? 0, decimals);
    columns.push({ heading: names.figures[summary.figure], numeric: true, cell });
  }
  return (
    <Panel title={names.game(summary.game)}>
      <Stats
        stats={[
          { label: t.replay.matches, value: format.number(summary.matches) },
          { label: t.replay.bets, value: format.number(summary.bets) },
        ]}
      />
      {summary.settings.formula && (
        <p>{`${names.settings.formula}: ${names.word(summary.settings.formula)}`}</p>
      )}
      {summary.hash_check !== "not_given" && <HashVerdict check={summary.hash_check} />}
      <Notes notes={summary.notes} />
      {list.length > 0 && (
        <div class="fair-scroll">
          <Table label={t.replay.list} rows={list} columns={columns} />
        </div>
      )}
      {rest && (
        <p>
          {t.replay.listed(format.number(list.length))}{" "}
          <a href={link("/fair/replay", { ...fields, nonces: rest })}>{t.replay.more}</a>
        </p>
      )}
    </Panel>
  );
}
