import type { VNode } from "preact";
import { Badge, LabelBadge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { Chips } from "../cards/Face.tsx";
import { MoveLabel, moveKey } from "../cards/MoveLabel.tsx";
import { useReviewText } from "../text.ts";
import type { ReviewedMove } from "../types.gen.ts";
import { Cost, lostRewardAlone } from "./Cost.tsx";

interface Props {
  moves: ReviewedMove[];
  /** The places of the moves whose answer is still a puzzle's secret. */
  secret: number[];
  onReveal: (index: number) => void;
}

export function MoveTable({ moves, secret, onReveal }: Props): VNode {
  const t = useReviewText();
  const columns: Column<ReviewedMove>[] = [
    { heading: "#", cell: (_, index) => index + 1 },
    {
      heading: t.columns.hand,
      wideOnly: true,
      cell: (move) => <Chips cards={move.position.hand} />,
    },
    {
      heading: t.columns.move,
      cell: (move, index) => (
        <div class="made-and-best">
          <MoveLabel move={move} />
          {secret.includes(index) && move.best ? (
            <Button onClick={() => onReveal(index)}>{t.showBetter}</Button>
          ) : (
            <Better move={move} />
          )}
        </div>
      ),
    },
    {
      heading: t.columns.cost,
      cell: (move) => <Cost move={move} />,
    },
    { heading: t.columns.label, cell: (move) => <Grade move={move} /> },
  ];
  return <Table label={t.everyMove} columns={columns} rows={moves} />;
}

function Better({ move }: { move: ReviewedMove }): VNode | null {
  const t = useReviewText();
  const { best, before_drawing, cost } = move;
  if (before_drawing) return <span class="muted small">{t.drawFirst}</span>;
  // A move that only ties with the first needs no correction.
  if (!best || !(cost || lostRewardAlone(move)) || moveKey(best) === moveKey(move)) return null;
  return (
    <span class="muted small">
      {cost?.kind === "points" ? t.morePoints : t.better} <MoveLabel move={best} />
    </span>
  );
}

export function Grade({ move }: { move: ReviewedMove }): VNode {
  const t = useReviewText();
  return move.label ? <LabelBadge label={move.label} /> : <Badge>{t.stakes[move.stakes]}</Badge>;
}
