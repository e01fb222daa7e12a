/** Runs jobs in turn in a worker, which it ends to cancel one and starts again when it is gone. */
// Inline, so that starting one needs no file that a newer version of the site may have removed.
import JobWorker from "../jobs/worker.ts?worker&inline";
import { whenGone } from "../liveness.ts";
import type {
  BookPlace,
  FromJobWorker,
  Modules,
  Outcome,
  Piece,
  Task,
  ToJobWorker,
} from "../protocol.ts";
import { failed } from "../protocol.ts";
import { Job } from "./job.ts";
import { ownBooks } from "./ownBooks.ts";
import { loadPieces } from "./pieces.ts";

/** A look-up ends within this time, and is not worth the tables that its worker keeps. */
const GRACE_MS = 50;

/** What a queue's worker may keep between jobs. Its memory comes back only when it ends. */
export interface Allowance {
  bytes: number;
  idleMs: number;
}

export class JobQueue {
  readonly #name: string;
  readonly #modules: Modules;
  readonly #allowance: Allowance;
  #waiting: Job[] = [];
  #running: Job | undefined;
  #worker: Worker | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(name: string, modules: Modules, allowance: Allowance) {
    this.#name = name;
    this.#modules = modules;
    this.#allowance = allowance;
  }

  add(task: Task): Job {
    const job = new Job(task, () => this.#cancel(job));
    this.#waiting.push(job);
    this.#runNext();
    return job;
  }

  #cancel(job: Job): void {
    this.#waiting = this.#waiting.filter((other) => other !== job);
    setTimeout(() => {
      if (this.#running !== job) return;
      this.#endWorker();
      this.#finish(failed({ code: "cancelled" }, "the work was cancelled"));
    }, GRACE_MS);
  }

  #runNext(): void {
    if (this.#running) return;
    clearTimeout(this.#idleTimer);
    this.#running = this.#waiting.shift();
    if (this.#running) this.#send(this.#running, []);
    else this.#idleTimer = setTimeout(() => this.#endWorker(), this.#allowance.idleMs);
  }

  #send({ task }: Job, pieces: Piece[]): void {
    this.#worker ??= this.#startWorker();
    const message: ToJobWorker = { kind: "task", task, rest: this.#modules.rest, pieces, ownBooks };
    this.#worker.postMessage(
      message,
      pieces.map(({ bytes }) => bytes),
    );
  }

  #startWorker(): Worker {
    const worker = new JobWorker({ name: this.#name });
    const name = crypto.randomUUID();
    worker.onmessage = ({ data }: MessageEvent<FromJobWorker>) => {
      if (data.kind === "alive") whenGone(name, () => this.#replace(worker, "it was ended"));
      else if (worker === this.#worker && this.#running) this.#hear(this.#running, data);
    };
    worker.onerror = (event) => {
      // Otherwise the error would go on to the store's worker, and end that too.
      event.preventDefault();
      this.#replace(worker, event.message);
    };
    worker.postMessage({ kind: "start", module: this.#modules.first, name } satisfies ToJobWorker);
    return worker;
  }

  #hear(job: Job, message: FromJobWorker): void {
    if (message.kind === "update") job.report(message.json);
    if (message.kind === "missing") void this.#supply(job, message.places);
    if (message.kind === "outcome") {
      if (message.memoryBytes > this.#allowance.bytes) this.#endWorker();
      this.#finish(message.outcome);
    }
  }

  async #supply(job: Job, places: BookPlace[]): Promise<void> {
    try {
      const pieces = await loadPieces(places);
      if (this.#running === job) this.#send(job, pieces);
    } catch (cause) {
      if (this.#running === job) this.#finish(failed({ code: "book_piece" }, cause));
    }
  }

  /** A job gets a second worker, but no third: it may be what kills them. */
  #replace(dead: Worker, cause: string): void {
    if (dead !== this.#worker) return;
    this.#endWorker();
    const job = this.#running;
    if (job?.isRepeat) {
      this.#finish(failed({ code: "internal" }, `the ${this.#name} worker died: ${cause}`));
    } else if (job) {
      job.isRepeat = true;
      this.#send(job, []);
    }
  }

  #finish(outcome: Outcome): void {
    this.#running?.end(outcome);
    this.#running = undefined;
    this.#runNext();
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
