/** The pieces of the books that a worker has, as the WebAssembly module reads them. */
import type { OwnBooks, Pieces } from "./protocol.ts";

export class Books {
  own: OwnBooks;
  readonly #pieces: Pieces = new Map();
  readonly #missing = new Set<string>();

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
    return SITE.bookBytes[name];
  }

  read(name: string, start: number, end: number): Uint8Array | undefined {
    const size = SITE.pieceBytes;
    const bytes = new Uint8Array(end - start);
    let isWhole = true;
    for (let index = Math.floor(start / size); index * size < end; index++) {
      const piece = this.#pieces.get(`${name}/${index}`);
      const offset = index * size;
      if (piece) {
        const part = new Uint8Array(piece).subarray(Math.max(start - offset, 0), end - offset);
        bytes.set(part, Math.max(offset - start, 0));
      } else {
        this.#missing.add(`${name}/${index}`);
        isWhole = false;
      }
    }
    return isWhole ? bytes : undefined;
  }

  add(pieces: Pieces): void {
    for (const [key, piece] of pieces) this.#pieces.set(key, piece);
  }

  /** The pieces that were asked for in vain since the last call. */
  takeMissing(): string[] {
    const missing = [...this.#missing];
    this.#missing.clear();
    return missing;
  }
}
