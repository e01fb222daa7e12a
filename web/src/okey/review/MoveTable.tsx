import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { Badge, LabelBadge } from "../../ui/Badge.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { Chips } from "../cards/Face.tsx";
import { MoveLabel } from "../cards/MoveLabel.tsx";
import type { ReviewedMove } from "../types.gen.ts";
import { useText } from "./text.ts";

export function MoveTable({ moves }: { moves: ReviewedMove[] }): VNode {
  const t = useText();
  const format = useFormat();
  const loss = (value: number | null, write: (value: number) => string): VNode => {
    const text = value === null ? "–" : write(value);
    return <span class={/[1-9]/.test(text) ? "loss" : "muted"}>{text}</span>;
  };
  const points = (value: number): string => format.number(value, 1);
  const columns: Column<ReviewedMove>[] = [
    { heading: "#", cell: (_, index) => index + 1 },
    {
      heading: t.columns.hand,
      wideOnly: true,
      cell: (move) => <Chips cards={move.position.hand} />,
    },
    { heading: t.columns.move, cell: (move) => <MadeAndBest move={move} /> },
    {
      heading: t.columns.rewardLost,
      numeric: true,
      cell: (move) => loss(move.regret, format.amount),
    },
    {
      heading: t.columns.pointsLost,
      numeric: true,
      cell: (move) => loss(move.points_lost, points),
    },
    { heading: t.columns.label, cell: (move) => <Grade move={move} /> },
  ];
  return <Table label={t.everyMove} columns={columns} rows={moves} />;
}

function MadeAndBest({ move }: { move: ReviewedMove }): VNode {
  const t = useText();
  const { best, before_drawing, regret, points_lost } = move;
  // A move that only ties with the first needs no correction.
  const lostReward = (regret ?? 0) >= 0.0005;
  const showsLoss = lostReward || (points_lost ?? 0) >= 0.05;
  return (
    <div class="made-and-best">
      <MoveLabel move={move} />
      {before_drawing && <span class="muted small">{t.drawFirst}</span>}
      {best && showsLoss && (
        <span class="muted small">
          {lostReward ? t.better : t.morePoints} <MoveLabel move={best} />
        </span>
      )}
    </div>
  );
}

export function Grade({ move }: { move: ReviewedMove }): VNode {
  const t = useText();
  return move.label ? <LabelBadge label={move.label} /> : <Badge>{t.stakes[move.stakes]}</Badge>;
}
