import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFormat } from "../../shell/i18n.ts";
import { saveFile } from "../../shell/saveFile.ts";
import { getFile, post } from "../../shell/transport.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Stats } from "../../ui/Stats.tsx";
import { Menu } from "../inputs.tsx";
import { Answer, FairError } from "../notices.tsx";
import { useAuditText } from "../text/audit.ts";
import { useNames } from "../text/names.ts";
import { useText } from "../text/page.ts";
import type { AuditFilter, AuditSummary } from "../types.gen.ts";
import { BetList } from "./BetList.tsx";
import { NO_FILTER } from "./run.ts";
import { Breakdown, NeededSeeds, Nonces } from "./tables.tsx";

/** A wrong file given as the seed list would otherwise bury the report under its lines. */
const NOTES_SHOWN = 20;

interface Props {
  path: string;
  whole: AuditSummary;
  /** Runs the audit again, if the server no longer has it. */
  reopen: () => void;
}

export function Report({ path, whole, reopen }: Props): VNode {
  const t = useAuditText();
  const [filter, setFilter] = useState(NO_FILTER);
  const [exportError, setExportError] = useState<unknown>();
  const narrowed = useLoad(
    (signal) => post<AuditSummary>(`${path}/summary`, filter, signal),
    [filter],
  );
  const summary = filter === NO_FILTER ? whole : narrowed.value;

  const exports = ["csv", "json"].map((format) => {
    const save = (): Promise<void> =>
      getFile(`${path}/export/${format}`, filter).then(
        (file) => saveFile(`hakem-audit.${format}`, file),
        setExportError,
      );
    return (
      <Button key={format} icon="download" onClick={save}>
        {format.toUpperCase()}
      </Button>
    );
  });
  return (
    <Answer>
      <Panel title={t.summary} actions={exports}>
        <Problems summary={whole} />
        <Filters whole={whole} filter={filter} onChange={setFilter} />
        <FairError error={narrowed.error ?? exportError} reload={reopen} />
        {summary && <Totals summary={summary} />}
        {summary && <Breakdown summary={summary} />}
        <p class="muted small">{t.proves}</p>
      </Panel>
      {summary && (
        <>
          <NeededSeeds seeds={summary.seeds_needed} />
          <BetList key={JSON.stringify(filter)} {...{ path, filter, summary, reopen }} />
        </>
      )}
      <Nonces pairs={whole.seed_pairs} />
    </Answer>
  );
}

function Problems({ summary }: { summary: AuditSummary }): VNode {
  const t = useAuditText();
  const notes = summary.seed_notes;
  return (
    <>
      {summary.file_problems.length > 0 && (
        <Notice tone="bad">
          <p>{t.incomplete}</p>
          {summary.file_problems.map((problem, index) => (
            <p key={index}>
              <strong>{problem.file}</strong>: {t.fileProblem(problem)}
            </p>
          ))}
        </Notice>
      )}
      {notes.length > 0 && (
        <Notice tone="warn">
          {notes.slice(0, NOTES_SHOWN).map(({ source, line, remark }, index) => (
            <p key={index}>
              {t.place(t.lists[source === "hashes" ? "hashes" : "seeds"].label, line ?? 0)}:{" "}
              {t.remarks[remark]}
            </p>
          ))}
          {notes.length > NOTES_SHOWN && <p>{t.more(notes.length - NOTES_SHOWN)}</p>}
        </Notice>
      )}
    </>
  );
}

interface FiltersProps {
  whole: AuditSummary;
  filter: AuditFilter;
  onChange: (filter: AuditFilter) => void;
}

function Filters({ whole, filter, onChange }: FiltersProps): VNode {
  const t = useAuditText();
  const names = useNames();
  const games = whole.games.map(({ game }) => ({ value: game, text: names.game(game) }));
  return (
    <div class="columns fair-narrow">
      <Menu
        label={useText().game}
        value={filter.game}
        options={[{ value: "", text: t.all }, ...games]}
        onChange={(game) => onChange({ ...filter, game })}
      />
      {(["since", "until"] as const).map((end) => (
        <Field key={end} label={t[end]}>
          <input
            type="date"
            value={filter[end]}
            onChange={(event) => onChange({ ...filter, [end]: event.currentTarget.value })}
          />
        </Field>
      ))}
    </div>
  );
}

function Totals({ summary }: { summary: AuditSummary }): VNode {
  const t = useAuditText();
  const { number } = useFormat();
  const { verified, mismatched, unchecked, duplicates, conflicting_duplicates } = summary;
  const saved = verified > 0 && t.saved(number(summary.verified_with_saved_hash));
  const conflicts = conflicting_duplicates > 0 && t.conflicts(number(conflicting_duplicates));
  return (
    <div class="stack" data-testid="fair-totals">
      {mismatched > 0 && <Notice tone="bad">{t.verdicts.mismatch}</Notice>}
      {mismatched === 0 && verified > 0 && <Notice tone="good">{t.verdicts.clean}</Notice>}
      {mismatched + verified === 0 && <Notice>{t.verdicts.nothing}</Notice>}
      <Stats
        stats={[
          { label: t.statuses.verified, value: number(verified), note: saved },
          { label: t.statuses.mismatched, value: number(mismatched) },
          { label: t.statuses.unchecked, value: number(unchecked) },
          { label: t.duplicates, value: number(duplicates), note: conflicts },
        ]}
      />
    </div>
  );
}
