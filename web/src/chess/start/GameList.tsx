/** What the files hold. */
import type { VNode } from "preact";
import { Notice } from "../../ui/Notice.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { SkippedGames } from "../SkippedGames.tsx";
import { useText } from "../text.ts";
import type { GameInfo, Listing } from "../types.gen.ts";

export function GameList({ listing, hasFiles }: { listing: Listing; hasFiles: boolean }): VNode {
  const t = useText();
  const { games, selected, unselected, skipped, skipped_count, empty_files } = listing;
  const all = selected + unselected + skipped_count;
  if (all === 0) return <Notice tone="warn">{t.start.noGames}</Notice>;
  const columns: Column<GameInfo>[] = [
    { heading: t.games.number, cell: ({ game }) => game, numeric: true },
    {
      heading: t.games.players,
      cell: ({ white, black }) => (
        <span class="chess-name">
          {white} – {black}
        </span>
      ),
    },
    { heading: t.games.date, cell: ({ date }) => date, wideOnly: true },
    { heading: t.games.result, cell: ({ result }) => result },
    {
      heading: t.games.moves,
      cell: ({ plies }) => Math.ceil(plies / 2),
      numeric: true,
      wideOnly: true,
    },
    {
      heading: t.games.evals,
      cell: (game) => (game.has_evals ? t.games.yes : t.games.no),
      wideOnly: true,
    },
  ];
  if (hasFiles) columns.push({ heading: t.start.file, cell: ({ file }) => file, wideOnly: true });
  return (
    <>
      {empty_files.length > 0 && <Notice tone="warn">{t.start.emptyFiles(empty_files)}</Notice>}
      <SkippedGames skipped={skipped} count={skipped_count} />
      {selected + unselected > 0 && (
        <p role="status">
          {t.start.selected(selected, all)}{" "}
          {selected > games.length && t.start.firstOnly(games.length)}
        </p>
      )}
      {games.length > 0 && (
        <div class="chess-scroll">
          <Table label={t.start.games} columns={columns} rows={games} />
        </div>
      )}
    </>
  );
}
