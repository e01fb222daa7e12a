/** The three things that change a label: the model, the depth and the engine. */
import type { VNode } from "preact";
import { useShellText } from "../../shell/text.ts";
import { LabelBadge } from "../../ui/Badge.tsx";
import { Chart } from "../../ui/Chart.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { ChessStamp } from "../controls.tsx";
import { MODELS, SIDES, useFigures } from "../figures.ts";
import { useText } from "../text/index.ts";
import type {
  ComparedMove,
  Comparison,
  Judgement,
  Model,
  MoveReview,
  Report,
} from "../types.gen.ts";
import { GLYPHS, Verdicts } from "./Moves.tsx";

/** How many moves a list shows before it folds the rest away. */
const UNFOLDED = 5;

interface Props {
  report: Report;
  model: Model;
  onPick: (ply: number) => void;
}

type Judged = MoveReview & { judgement: Judgement };

const judged = ({ moves }: Report): Judged[] =>
  moves.filter((move): move is Judged => move.judgement !== null);

function MoveLink({ move, onPick }: { move: MoveReview; onPick: Props["onPick"] }): VNode {
  return (
    <button type="button" class="chess-move-link" onClick={() => onPick(move.ply)}>
      {move.number} {move.san}
    </button>
  );
}

function FoldedList({ items }: { items: VNode[] }): VNode {
  const t = useText();
  const rest = items.slice(UNFOLDED);
  return (
    <>
      <ul class="chess-items">{items.slice(0, UNFOLDED)}</ul>
      {rest.length > 0 && (
        <details>
          <summary>{t.more(rest.length)}</summary>
          <ul class="chess-items chess-folded">{rest}</ul>
        </details>
      )}
    </>
  );
}

export function ModelsPanel({ report, onPick }: Omit<Props, "model">): VNode {
  const t = useText().differences;
  const disputed = judged(report).filter(
    ({ judgement: { explanation, verdicts } }) =>
      explanation && MODELS.some((model) => GLYPHS[verdicts[model].label]),
  );
  const items = disputed.map((move) => (
    <li key={move.ply} class="stack">
      <div>
        <MoveLink move={move} onPick={onPick} />
      </div>
      <Verdicts judgement={move.judgement} />
    </li>
  ));
  return (
    <Panel title={t.models}>
      {items.length > 0 ? <FoldedList items={items} /> : <p class="muted">{t.modelsAgree}</p>}
    </Panel>
  );
}

export function DepthPanel({ report, model, onPick }: Props): VNode | null {
  const { differences: t, sides, models } = useText();
  const { labels } = useShellText();
  const { depths, range_from_depth: from } = report;
  if (from === null) return null;
  const items = judged(report).flatMap((move) => {
    const changes = move.judgement.label_changes.filter(
      (change) => change.model === model && (change.depth === null || change.depth > from),
    );
    if (!changes[0]) return [];
    const story = [{ depth: from, to: changes[0].from }, ...changes].map(
      ({ depth, to }) => `${labels[to]} (${t.when(depth)})`,
    );
    return (
      <li key={move.ply} class="small">
        <MoveLink move={move} onPick={onPick} /> {story.join(" → ")}
      </li>
    );
  });
  return (
    <Panel title={t.depth}>
      <p class="muted small">
        {models[model]}. {t.depthWhy}
      </p>
      <Chart
        label={t.depth}
        xLabel={t.depthAxis}
        x={depths.map(({ depth }) => depth)}
        series={SIDES.map((side) => ({
          label: sides[side],
          values: depths.map(({ accuracy }) => accuracy[model][side]),
          style: side === "white" ? "line" : "dashed",
        }))}
        decimals={1}
      />
      <h3>{t.changes(from)}</h3>
      {items.length > 0 ? <FoldedList items={items} /> : <p class="muted">{t.noChanges}</p>}
    </Panel>
  );
}

export function EnginesPanel({
  report,
  model,
  onPick,
  other,
}: Props & { other: Comparison }): VNode {
  const { differences: t, sides, study } = useText();
  const write = useFigures();
  const { stamp } = report.models[model];
  const rows = judged(report).flatMap((move) => {
    const theirs = other.moves[move.ply - 1];
    return theirs?.differs[model] ? [{ move, theirs }] : [];
  });
  const view = (scores: Judgement | ComparedMove): VNode => (
    <>
      <LabelBadge label={scores.verdicts[model].label} />
      <div class="muted small">{write.swing(scores)}</div>
    </>
  );
  const columns: Column<(typeof rows)[number]>[] = [
    { heading: study.move, cell: ({ move }) => <MoveLink move={move} onPick={onPick} /> },
    { heading: `1. ${stamp.engine} ${stamp.version}`, cell: ({ move }) => view(move.judgement) },
    { heading: `2. ${other.engine}`, cell: ({ theirs }) => view(theirs) },
  ];
  const accuracy = SIDES.map(
    (side) => `${sides[side]} ${write.accuracy(other.models[model][side].accuracy)}`,
  );
  return (
    <Panel title={t.engines(other.engine)}>
      <p>
        {other.engine}: {accuracy.join(", ")}
      </p>
      {rows.length > 0 ? (
        <Table label={t.engines(other.engine)} columns={columns} rows={rows} />
      ) : (
        <p class="muted">{t.enginesAgree}</p>
      )}
      <ChessStamp method={other.models[model].method} />
    </Panel>
  );
}
