/** Stockfish in workers, which the app's scheduler commands as it does the program's processes. */
import { load, type SiteFile } from "../files.ts";
import { AsyncQueue } from "./asyncQueue.ts";

/** `EngineCommand` in `crates/chess`. */
type Command =
  | { kind: "start"; process: number }
  | { kind: "send"; process: number; line: string }
  | { kind: "stop"; process: number };

type EngineEvent =
  | { kind: "printed"; process: number; line: string }
  | { kind: "ended" | "not_started"; process: number; cause: string };

let address: Promise<string> | undefined;

/** The engine is fetched once, when first needed. It looks for its module after the `#`. */
function engineAddress(): Promise<string> {
  const local = async (file: SiteFile): Promise<string> =>
    URL.createObjectURL(await (await load(file)).blob());
  address ??= Promise.all([local(SITE.engine.script), local(SITE.engine.module)]).then(
    ([script, module]) => `${script}#${encodeURIComponent(module)}`,
    (cause: unknown) => {
      address = undefined;
      throw cause;
    },
  );
  return address;
}

/** Longer than most players think on the analysis board. */
const SPARE_MS = 120_000;

let spare: { worker: Worker; timer: ReturnType<typeof setTimeout> } | undefined;

const newEngine = (at: string): Worker => new Worker(at, { name: "engine" });

function takeSpare(): Worker | undefined {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  return taken?.worker;
}

/** Loads an engine for the next start to take over. If it fails, that start makes its own. */
export async function prepareEngine(): Promise<void> {
  const at = await engineAddress();
  if (spare) return;
  const drop = (): void => takeSpare()?.terminate();
  spare = { worker: newEngine(at), timer: setTimeout(drop, SPARE_MS) };
  spare.worker.onerror = (event) => {
    event.preventDefault();
    drop();
  };
}

export class Engines {
  /** Each takes over 100 MB. */
  static readonly MOST = 8;

  readonly #workers = new Map<number, Promise<Worker | undefined>>();
  readonly #events = new AsyncQueue<EngineEvent>();

  execute(json: string): void {
    const command: Command = JSON.parse(json);
    const { process } = command;
    if (command.kind === "start") this.#workers.set(process, this.#start(process));
    else if (command.kind === "stop") this.#stop(process);
    else void this.#workers.get(process)?.then((worker) => worker?.postMessage(command.line));
  }

  /** Gives JSON. It always lets other messages in, so that a long review blocks no key. */
  async wait(mostMs: number): Promise<string> {
    if (!this.#events.isEmpty) await new Promise((later) => setTimeout(later));
    return JSON.stringify(await this.#events.take(mostMs));
  }

  close(): void {
    for (const process of this.#workers.keys()) this.#stop(process);
  }

  async #start(process: number): Promise<Worker | undefined> {
    try {
      const worker = takeSpare() ?? newEngine(await engineAddress());
      worker.onmessage = ({ data }) =>
        this.#events.put({ kind: "printed", process, line: String(data) });
      worker.onerror = (event) => {
        event.preventDefault();
        this.#events.put({ kind: "ended", process, cause: event.message ?? "" });
      };
      return worker;
    } catch (cause) {
      this.#events.put({ kind: "not_started", process, cause: String(cause) });
      return undefined;
    }
  }

  #stop(process: number): void {
    void this.#workers.get(process)?.then((worker) => worker?.terminate());
    this.#workers.delete(process);
  }
}
