/** What the app needs of the browser. `crates/worker` calls these methods. */

import type { Modules, Task } from "../protocol.ts";
import { Engines, prepareEngine } from "./engines.ts";
import { Fetcher } from "./fetcher.ts";
import type { Job } from "./job.ts";
import { type Allowance, JobQueue } from "./jobQueue.ts";
import { keepOwnBook } from "./ownBooks.ts";

const MEGABYTE = 2 ** 20;
const MINUTE_MS = 60_000;

const USUAL: Allowance = { bytes: Number.POSITIVE_INFINITY, idleMs: 20 * MINUTE_MS };

/** By the names of `JobQueue` in `crates/app`. */
const ALLOWANCES: Record<string, Allowance> = {
  // A tie can make the first stage solve in full. One copy of such tables is enough.
  ranking: { ...USUAL, bytes: 130 * MEGABYTE },
  alone: { ...USUAL, bytes: 0 },
};

export class Services {
  readonly #modules: Modules;
  readonly #queues = new Map<string, JobQueue>();

  constructor(modules: Modules) {
    this.#modules = modules;
  }

  startJob(name: string, job: string, input: string, file: Task["file"]): Job {
    const queue =
      this.#queues.get(name) ?? new JobQueue(name, this.#modules, ALLOWANCES[name] ?? USUAL);
    if (name !== "alone") this.#queues.set(name, queue);
    return queue.add({ job, input, file });
  }

  keepBook(name: string, book: Blob | Uint8Array<ArrayBuffer>): Promise<void> {
    return keepOwnBook(name, new Blob([book]));
  }

  connect(site: string): Fetcher | undefined {
    return Fetcher.open(site);
  }

  openEngines(): Engines {
    return new Engines();
  }

  prepareEngine(): void {
    void prepareEngine();
  }

  get engineName(): string {
    return SITE.engine.name;
  }

  get engineBytes(): number {
    return SITE.engine.module.bytes;
  }

  /** Half of the device's memory, where the browser tells that, and no more than a module can have. */
  get spareBytes(): number | undefined {
    const { deviceMemory } = navigator as { deviceMemory?: number };
    return deviceMemory && Math.min(deviceMemory / 2, 3.5) * 1e9;
  }

  /** One core is left for the page, unless that would halve the speed. */
  get spareCores(): number {
    const cores = navigator.hardwareConcurrency || 1;
    return Math.min(cores > 2 ? cores - 1 : cores, Engines.MOST);
  }
}
