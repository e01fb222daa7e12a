/** The site's large files: the module, the engine and the books, each named by its hash. */
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { SiteFile } from "../src/site/files.ts";
import { SERVICES } from "./head.ts";

/** Static hosts break `Range` by compressing, and caches keep no partial answers. */
const PIECE_BYTES = 32 << 10;
const ENGINE = "stockfish-19-lite-single";

const hashOf = (content: Buffer): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 12);

export function describe(path: string, content: Buffer): SiteFile {
  return { path, hash: hashOf(content), bytes: content.length };
}

export class Contents {
  readonly books: Record<string, { bytes: number; hashes: string[] }> = {};
  readonly site: typeof SITE;
  readonly #files = new Map<string, Buffer>();
  readonly #stockfish: string;

  constructor(web: string, bindings: string) {
    this.#stockfish = join(web, "engine/node_modules/stockfish");
    const bookBytes = this.#addBooks(join(web, "../books"));
    const engineFile = (ending: string): Buffer =>
      readFileSync(join(this.#stockfish, "bin", `${ENGINE}.${ending}`));
    const module = this.#add("hakem-#.wasm", readFileSync(join(bindings, "hakem_worker_bg.wasm")));
    const engine = {
      name: ENGINE,
      script: this.#add("engine/#.js", engineFile("js")),
      module: this.#add("engine/#.wasm", engineFile("wasm")),
    };
    // Tabs share a worker only if they agree on its routes and on how to talk to it.
    const version = module.hash + hashOf(readFileSync(join(web, "src/site/protocol.ts")));
    this.site = { version, module, engine, services: SERVICES, pieceBytes: PIECE_BYTES, bookBytes };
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

  #addBooks(folder: string): Record<string, number> {
    const lengths: Record<string, number> = {};
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".book"))) {
      const [name, book] = [basename(file, ".book"), readFileSync(join(folder, file))];
      const hashes: string[] = [];
      for (let start = 0; start < book.length; start += PIECE_BYTES)
        hashes.push(this.#add("books/#.bin", book.subarray(start, start + PIECE_BYTES)).hash);
      this.books[name] = { bytes: book.length, hashes };
      lengths[name] = book.length;
    }
    return lengths;
  }
}
