/** The site's large files: the module, the engine and the books, each named by its hash. */
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { PieceList } from "../src/site/contents.ts";
import type { SiteFile } from "../src/site/files.ts";
import { SERVICES } from "./head.ts";
import { cutBook } from "./pieces.ts";

const ENGINE = "stockfish-19-lite-single";

const hashOf = (content: Buffer): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 12);

export function describe(path: string, content: Buffer): SiteFile {
  return { path, hash: hashOf(content), bytes: content.length };
}

export class Contents {
  readonly site: typeof SITE;
  readonly #files = new Map<string, Buffer>();
  readonly #stockfish: string;

  constructor(web: string, bindings: string) {
    this.#stockfish = join(web, "engine/node_modules/stockfish");
    const books = this.#addBooks(join(web, "../books"));
    const engineFile = (ending: string): Buffer =>
      readFileSync(join(this.#stockfish, "bin", `${ENGINE}.${ending}`));
    const module = this.#add("hakem-#.wasm", readFileSync(join(bindings, "hakem_worker_bg.wasm")));
    const rest = this.#add("hakem-rest-#.wasm", readFileSync(join(bindings, "split_rest.wasm")));
    const engine = {
      name: ENGINE,
      script: this.#add("engine/#.js", engineFile("js")),
      module: this.#add("engine/#.wasm", engineFile("wasm")),
    };
    // Tabs share a worker only if they agree on its routes and on how to talk to it.
    const version =
      module.hash + rest.hash + hashOf(readFileSync(join(web, "src/site/protocol.ts")));
    this.site = { version, module, rest, engine, services: SERVICES, books };
  }

  writeTo(folder: string): void {
    for (const [path, content] of this.#files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    copyFileSync(join(this.#stockfish, "Copying.txt"), join(folder, "engine/COPYING.txt"));
  }

  /** The hash takes the place of the `#` in `pattern`. */
  #add(pattern: string, content: Buffer): SiteFile {
    const file = describe(pattern.replace("#", hashOf(content)), content);
    this.#files.set(file.path, content);
    return file;
  }

  #addBooks(folder: string): (typeof SITE)["books"] {
    const books: (typeof SITE)["books"] = {};
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".book"))) {
      const book = readFileSync(join(folder, file));
      const pieces = cutBook(book);
      // Hashes are most of the list, and only have to show that a piece is damaged.
      const listed: PieceList = pieces.map((piece) => [piece.length, hashOf(piece).slice(0, 6)]);
      const list = this.#add("books/#/list.json", Buffer.from(JSON.stringify(listed)));
      for (const [index, piece] of pieces.entries())
        this.#files.set(`books/${list.hash}/${index}.bin`, piece);
      books[basename(file, ".book")] = { bytes: book.length, list };
    }
    return books;
  }
}
