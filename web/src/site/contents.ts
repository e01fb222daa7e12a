/** The large files of the site, which are fetched only when needed. */
import { BOOKS } from "virtual:books";
import type { SiteFile } from "./files.ts";

/** The pieces of a book, in order. A piece is named by its hash. */
export function piecesOf(name: string): SiteFile[] {
  const { bytes = 0, hashes = [] } = BOOKS[name] ?? {};
  return hashes.map((hash, index) => ({
    path: `books/${hash}.bin`,
    hash,
    bytes: Math.min(SITE.pieceBytes, bytes - index * SITE.pieceBytes),
  }));
}

export function largeFiles(): SiteFile[] {
  const { module, engine } = SITE;
  return [module, engine.script, engine.module, ...Object.keys(BOOKS).flatMap(piecesOf)];
}
