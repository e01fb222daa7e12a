/** The large files of the site, which are fetched only when needed. */
import { load, type SiteFile } from "./files.ts";

export interface PieceFile extends SiteFile {
  /** Where in the book it begins. */
  start: number;
}

/** The length and the hash of each piece, in order. */
export type PieceList = [bytes: number, hash: string][];

/** A book's folder is named by the hash of its list. */
const folderOf = (list: SiteFile): string => `books/${list.hash}/`;

export const BOOK_FOLDERS = Object.values(SITE.books).map(({ list }) => folderOf(list));

export const LARGE_FILES = [SITE.module, SITE.rest, SITE.engine.script, SITE.engine.module];

const known = new Map<string, PieceFile[]>();

/** The pieces of a built-in book, in order. */
export async function piecesOf(book: string): Promise<PieceFile[]> {
  const list = SITE.books[book]?.list;
  if (!list) return [];
  const pieces = known.get(book) ?? (await readList(list));
  known.set(book, pieces);
  return pieces;
}

async function readList(list: SiteFile): Promise<PieceFile[]> {
  const listed: PieceList = await (await load(list)).json();
  let end = 0;
  return listed.map(([bytes, hash], index) => {
    end += bytes;
    return { path: `${folderOf(list)}${index}.bin`, hash, bytes, start: end - bytes };
  });
}
