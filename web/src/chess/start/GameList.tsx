/** What a file holds, and the fields that choose among its games. */
import type { VNode } from "preact";
import { Field } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { SkippedGames } from "../SkippedGames.tsx";
import { useText } from "../text/index.ts";
import type { GameInfo, Listing, Selection } from "../types.gen.ts";

export function GameList({ listing }: { listing: Listing }): VNode {
  const t = useText();
  const { games, selected, unselected, skipped, skipped_count } = listing;
  if (selected + unselected + skipped_count === 0)
    return <Notice tone="warn">{t.start.noGames}</Notice>;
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
  return (
    <>
      <SkippedGames skipped={skipped} count={skipped_count} />
      {selected + unselected > 0 && (
        <p role="status">
          {t.start.selected(selected, selected + unselected)}{" "}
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

interface SelectionProps {
  selection: Selection;
  players: string[];
  onChange: (selection: Selection) => void;
}

export function SelectionFields({ selection, players, onChange }: SelectionProps): VNode {
  const t = useText().start;
  const changing =
    (changes: (value: string) => Partial<Selection>) =>
    (event: { currentTarget: HTMLInputElement }): void =>
      onChange({ ...selection, ...changes(event.currentTarget.value) });
  const count = (text: string): number | null => (/^\d{1,9}$/.test(text) ? Number(text) : null);
  return (
    <div class="columns chess-fields">
      <Field label={t.player}>
        <input
          list="chess-file-players"
          value={selection.players[0] ?? ""}
          onInput={changing((name) => ({ players: name.trim() ? [name] : [] }))}
        />
      </Field>
      <Field label={t.since}>
        <input
          type="date"
          max="9999-12-31"
          onChange={changing((day) => ({ since: day || null }))}
        />
      </Field>
      <Field label={t.until}>
        <input
          type="date"
          max="9999-12-31"
          onChange={changing((day) => ({ until: day || null }))}
        />
      </Field>
      <Field label={t.last}>
        <input type="number" min={1} onInput={changing((text) => ({ last: count(text) }))} />
      </Field>
      <datalist id="chess-file-players">
        {players.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
