/** Runs the store's worker, from when it is this tab's turn until the tab closes. */
import { whenGone } from "./lifeline.ts";
import { type FromStore, OWNER_LOCK } from "./protocol.ts";

export class Owner {
  hasStore = false;
  worker: Worker | undefined;
  readonly #hear: (message: FromStore) => void;
  /** False where site data is blocked, so that tabs cannot take turns. */
  #isShared = true;

  constructor(hear: (message: FromStore) => void) {
    this.#hear = hear;
    const forever = (): Promise<never> => new Promise(() => this.#takeTurn());
    navigator.locks.request(OWNER_LOCK, forever).catch(() => {
      this.#isShared = false;
      this.#takeTurn();
    });
  }

  /** Starts the worker if it is ours and is not running. A failed start is tried again this way. */
  revive(): void {
    if (!this.hasStore || this.worker) return;
    const worker = new Worker(new URL("./store/worker.ts", import.meta.url), {
      type: "module",
      name: this.#isShared ? "store" : "private store",
    });
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<FromStore>) => this.#hearFrom(worker, data);
    // The worker deals with its own errors, so this is the failure to load it.
    worker.onerror = () => this.#hearFrom(worker, { kind: "broken", cause: "no worker started" });
  }

  #takeTurn(): void {
    this.hasStore = true;
    this.revive();
  }

  #hearFrom(worker: Worker, message: FromStore): void {
    if (worker !== this.worker) return;
    if (message.kind === "ready")
      whenGone(message.session.id, () => this.#hearFrom(worker, { kind: "ending" }));
    if (message.kind === "broken" || message.kind === "ending") {
      worker.terminate();
      this.worker = undefined;
    }
    this.#hear(message);
    if (message.kind === "ending") this.revive();
  }
}
