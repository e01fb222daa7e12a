/** The games and choices on the start page. They are still there when the player comes back. */
import { computed, signal } from "@preact/signals";
import type { PieceLetters, Selection } from "../types.gen.ts";

/** What pasted text is called as a file. */
export const PASTED = "pasted.pgn";

export interface Draft {
  /** Files, or pasted text. */
  given: File[] | string;
  pieces: PieceLetters;
  selection: Selection;
}

const ALL_GAMES: Selection = { players: [], since: null, until: null, games: [], last: null };

export const draft = signal<Draft>({ given: "", pieces: "en", selection: ALL_GAMES });

export function changeDraft(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
}

/** Choices among other games would mean nothing for these. */
export function giveGames(given: Draft["given"]): void {
  changeDraft({ given, selection: ALL_GAMES });
}

export function isNarrowed({ players, since, until, last }: Selection): boolean {
  return players.length > 0 || [since, until, last].some((choice) => choice !== null);
}

export function filesOf({ given }: Pick<Draft, "given">): File[] {
  if (typeof given !== "string") return given;
  return given.trim() === "" ? [] : [new File([given], PASTED)];
}

const given = computed(() => draft.value.given);
const pieces = computed(() => draft.value.pieces);

/** The draft's files, and the id of their list in the app. A new selection leaves it as it is. */
export const source = computed(() => ({
  files: filesOf({ given: given.value }),
  pieces: pieces.value,
  list: crypto.randomUUID(),
}));
