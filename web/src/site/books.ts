/** The pieces of the books that a worker has, as the WebAssembly module reads them. */
import type { BookPlace, OwnBooks, Piece } from "./protocol.ts";

export class Books {
  own: OwnBooks;
  readonly #pieces: Piece[] = [];
  readonly #missing: BookPlace[] = [];

  constructor(own: OwnBooks = new Map()) {
    this.own = own;
  }

  ownNames(): string[] {
    return [...this.own.keys()].sort();
  }

  ownBook(name: string): Blob | undefined {
    return this.own.get(name);
  }

  length(name: string): number | undefined {
    return SITE.books[name]?.bytes;
  }

  /** No read spans two pieces, since a book is cut between its blocks. */
  read(book: string, start: number, end: number): Uint8Array | undefined {
    const piece = this.#pieces.find(
      (it) => it.start <= start && start < it.start + it.bytes.byteLength && it.book === book,
    );
    if (piece) return new Uint8Array(piece.bytes).subarray(start - piece.start, end - piece.start);
    this.#missing.push({ book, start });
    return undefined;
  }

  add(pieces: Piece[]): void {
    this.#pieces.push(...pieces);
  }

  /** What was asked for in vain since the last call. */
  takeMissing(): BookPlace[] {
    return this.#missing.splice(0);
  }
}
