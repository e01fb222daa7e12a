/** What the build (`web/site/config.ts`) gives the site's code. */

declare const SITE: {
  /** Differs between any two builds that differ. */
  version: string;
  /** The two halves of the WebAssembly module. */
  module: import("./files.ts").SiteFile;
  rest: import("./files.ts").SiteFile;
  engine: Record<"script" | "module", import("./files.ts").SiteFile> & { name: string };
  services: Record<"lichess" | "chesscom", string>;
  /** Each book's length, and the file that lists its pieces. */
  books: Record<string, { bytes: number; list: import("./files.ts").SiteFile }>;
};

/** The page with its scripts, styles and fonts. Only the service worker is given this. */
declare const PROGRAM_FILES: import("./files.ts").SiteFile[];

/** The bindings of `crates/worker`. */
declare module "hakem-worker" {
  type Outcome = import("./protocol.ts").Outcome;
  type Books = import("./books.ts").Books;
  type Bytes = import("./protocol.ts").Task["file"];
  type OnUpdate = (json: string) => void;

  export default function init(options: {
    module_or_path: WebAssembly.Module;
  }): Promise<import("./rest.ts").Exports & { memory: WebAssembly.Memory }>;

  export function mountFileSystem(): Promise<void>;

  export class SiteApp {
    constructor(services: import("./store/services.ts").Services, books: Books);
    answer(
      name: string,
      input: string,
      files: Bytes[],
      onUpdate: OnUpdate,
      stop: Stop,
    ): Promise<Outcome>;
  }

  export class Stop {
    raise(): void;
    free(): void;
  }

  export class JobRunner {
    constructor(books: Books);
    run(job: string, input: string, file: Bytes, onUpdate: OnUpdate): Promise<Outcome>;
  }
}
