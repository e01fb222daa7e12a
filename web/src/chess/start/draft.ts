/** The games and choices on the start page. They are still there when the player comes back. */
import { Observable } from "../../shell/observable.ts";
import type { PieceLetters, Reading, Selection } from "../types.gen.ts";

/** Their names travel in an address, which has a limit. */
export const MAX_FILES = 200;

/** What pasted text is called as a file. */
export const PASTED = "pasted.pgn";

export interface Draft {
  /** Files, or pasted text. */
  given: File[] | string;
  pieces: PieceLetters;
  selection: Selection;
}

export interface Upload {
  body: Blob;
  reading: Reading;
}

const ALL_GAMES: Selection = { players: [], since: null, until: null, games: [], last: null };

export const draft = new Observable<Draft>({ given: "", pieces: "en", selection: ALL_GAMES });

export function changeDraft(changes: Partial<Draft>): void {
  draft.set({ ...draft.value, ...changes });
}

/** Choices among other games would mean nothing for these. */
export function giveGames(given: Draft["given"]): void {
  changeDraft({ given, selection: ALL_GAMES });
}

export function isNarrowed({ players, since, until, last }: Selection): boolean {
  return players.length > 0 || [since, until, last].some((choice) => choice !== null);
}

export function uploadOf({ given, pieces, selection }: Draft): Upload | undefined {
  const files = typeof given === "string" ? pasted(given) : given;
  if (files.length === 0 || files.length > MAX_FILES) return undefined;
  const parts = files.map(({ name, size }) => ({ name, bytes: size }));
  return { body: new Blob(files), reading: { name: "", files: parts, pieces, selection } };
}

function pasted(text: string): File[] {
  return text.trim() === "" ? [] : [new File([text], PASTED)];
}
