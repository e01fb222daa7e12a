import type { VNode } from "preact";
import { link } from "../shell/router.ts";
import { Badge } from "../ui/Badge.tsx";
import { type Column, Table } from "../ui/Table.tsx";
import { knownFacts, useFigures } from "./figures.ts";
import { useText } from "./text.ts";
import type { ListedReview } from "./types.gen.ts";

export function ReviewList({ label, reviews }: { label: string; reviews: ListedReview[] }): VNode {
  const t = useText();
  const write = useFigures();
  const methods = new Set(reviews.map(({ method }) => write.source(method)));
  const columns: Column<ListedReview>[] = [
    { heading: t.games.players, cell: (row) => <GameCell review={row} /> },
    { heading: t.sides.white, cell: (row) => write.accuracy(row.white_accuracy), numeric: true },
    { heading: t.sides.black, cell: (row) => write.accuracy(row.black_accuracy), numeric: true },
    { heading: t.games.lessons, cell: ({ lessons }) => lessons, numeric: true, wideOnly: true },
  ];
  if (methods.size > 1) {
    columns.push({
      heading: t.games.method,
      cell: (row) => write.source(row.method),
      wideOnly: true,
    });
  }
  return (
    <>
      <Table label={label} columns={columns} rows={reviews} />
      <p class="muted small">
        {methods.size === 1 && `${[...methods]}. `}
        {t.games.byLichess}
      </p>
    </>
  );
}

function GameCell({ review }: { review: ListedReview }): VNode {
  const t = useText();
  const { id, superseded } = review;
  return (
    <div class="row chess-name">
      <a href={link(`/chess/review/${id}`)}>{t.gameName(review, id)}</a>
      <span class="muted small">{knownFacts(review).join(" · ")}</span>
      {superseded && <Badge>{t.history.superseded}</Badge>}
    </div>
  );
}
