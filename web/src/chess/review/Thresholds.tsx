/** Other thresholds for one review. They relabel its scores, and need no search. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useShellText } from "../../shell/text.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { MODELS, readNumber } from "../figures.ts";
import { useText } from "../text.ts";
import type { Model, Report } from "../types.gen.ts";

const LABELS = ["good", "inaccuracy", "mistake", "blunder"] as const;
const LARGEST_MARGIN = 1000;

/** The form as it is typed. `best` is empty where only the engine's first choice is best. */
type Draft = Record<Model, string[]> & { best: string };

interface Thresholds {
  draft: Draft;
  onDraft: (draft: Draft | undefined) => void;
  /** The last sound draft as a thresholds file, or empty while it is the review's own. */
  file: string;
}

function draftOf({ models }: Report): Draft {
  const losses = (model: Model): string[] =>
    models[model].stamp.settings.thresholds?.split("/") ?? [];
  return {
    best: models.lichess.stamp.settings.best?.match(/\d+/)?.[0] ?? "",
    lichess: losses("lichess"),
    wdl: losses("wdl"),
    chesscom: losses("chesscom"),
    cp50: losses("cp50"),
    cp100: losses("cp100"),
  };
}

const rises = (typed: string[]): boolean =>
  typed.map(readNumber).every((loss, index, all) => loss >= (all[index - 1] ?? 0));

const isMargin = (typed: string): boolean =>
  /^\d*$/.test(typed.trim()) && Number(typed) <= LARGEST_MARGIN;

function fileOf(draft: Draft): string {
  const tables = MODELS.map((model) => {
    const lines = draft[model].map((loss, index) => `${LABELS[index]} = ${readNumber(loss)}`);
    return [`[${model}]`, ...lines].join("\n");
  });
  return [draft.best.trim() && `best = ${Number(draft.best)}`, ...tables].join("\n");
}

export function useThresholds(stored: Report): Thresholds {
  const [typed, onDraft] = useState<Draft>();
  const own = draftOf(stored);
  const draft = typed ?? own;
  const file = useRef("");
  if (isMargin(draft.best) && MODELS.every((model) => rises(draft[model])))
    file.current = fileOf(draft) === fileOf(own) ? "" : fileOf(draft);
  return { draft, onDraft, file: file.current };
}

export function ThresholdsForm({ draft, onDraft }: Thresholds): VNode {
  const { thresholds: t, models, model: heading } = useText();
  const { labels } = useShellText();
  const columns = LABELS.map(
    (label, index): Column<Model> => ({
      heading: labels[label],
      cell: (model) => (
        <input
          class="chess-number"
          inputMode="decimal"
          aria-label={`${models[model]}: ${labels[label]}`}
          value={draft[model][index]}
          onInput={(event) =>
            onDraft({ ...draft, [model]: draft[model].with(index, event.currentTarget.value) })
          }
        />
      ),
    }),
  );
  const faulty = MODELS.find((model) => !rises(draft[model]));
  return (
    <>
      <p class="muted small">{t.hint}</p>
      <Table
        label={t.title}
        columns={[{ heading, cell: (model) => models[model] }, ...columns]}
        rows={MODELS}
      />
      {faulty && <Notice tone="warn">{t.mustRise(models[faulty])}</Notice>}
      <Field label={t.best} hint={t.bestHint}>
        <input
          class="chess-number"
          inputMode="numeric"
          value={draft.best}
          onInput={(event) => onDraft({ ...draft, best: event.currentTarget.value })}
        />
      </Field>
      {!isMargin(draft.best) && <Notice tone="warn">{t.badMargin(LARGEST_MARGIN)}</Notice>}
      <div>
        <Button onClick={() => onDraft(undefined)}>{t.reset}</Button>
      </div>
    </>
  );
}
