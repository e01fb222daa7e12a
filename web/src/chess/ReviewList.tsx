import type { VNode } from "preact";
import { link } from "../shell/router.ts";
import { type Column, Table } from "../ui/Table.tsx";
import { useFigures } from "./figures.ts";
import { useText } from "./text/index.ts";
import type { Summary } from "./types.gen.ts";

export function ReviewList({ label, reviews }: { label: string; reviews: Summary[] }): VNode {
  const t = useText();
  const write = useFigures();
  const columns: Column<Summary>[] = [
    {
      heading: t.games.players,
      cell: ({ id, white, black }) => (
        <a class="chess-name" href={link(`/chess/review/${id}`)}>
          {white} – {black}
        </a>
      ),
    },
    { heading: t.games.date, cell: ({ date }) => date, wideOnly: true },
    { heading: t.games.result, cell: ({ result }) => result, wideOnly: true },
    { heading: t.sides.white, cell: (row) => write.accuracy(row.white_accuracy), numeric: true },
    { heading: t.sides.black, cell: (row) => write.accuracy(row.black_accuracy), numeric: true },
    { heading: t.games.lessons, cell: ({ lessons }) => lessons, numeric: true, wideOnly: true },
    { heading: t.games.method, cell: ({ stamp }) => write.source(stamp) },
  ];
  return (
    <>
      <Table label={label} columns={columns} rows={reviews} />
      <p class="muted small">{t.games.byLichess}</p>
    </>
  );
}
