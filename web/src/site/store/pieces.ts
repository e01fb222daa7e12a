/** Fetches the pieces of the books that a job has asked for. */
import { piecesOf } from "../contents.ts";
import { load } from "../files.ts";
import type { BookPlace, Piece } from "../protocol.ts";

export async function loadPieces(places: BookPlace[]): Promise<Piece[]> {
  const loading = new Map<string, Promise<Piece>>();
  for (const { book, start } of places) {
    const file = (await piecesOf(book)).findLast((piece) => piece.start <= start);
    if (!file) throw new Error(`there is no book \`${book}\``);
    const read = async (): Promise<Piece> => {
      const bytes = await (await load(file)).arrayBuffer();
      return { book, start: file.start, bytes };
    };
    if (!loading.has(file.path)) loading.set(file.path, read());
  }
  return Promise.all(loading.values());
}
