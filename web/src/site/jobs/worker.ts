/** Runs the jobs of one queue. It has no store and fetches nothing, so it can be ended at any time. */
import init, { JobRunner } from "hakem-worker";
import { Books } from "../books.ts";
import { markAlive } from "../liveness.ts";
import type { FromJobWorker, Modules, Task, ToJobWorker } from "../protocol.ts";
import { offerRest } from "../rest.ts";

const books = new Books();
let rest: Modules["rest"];
let started: Promise<{ runner: JobRunner; memory: WebAssembly.Memory }>;

const tell = (message: FromJobWorker): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<ToJobWorker>) => {
  if (data.kind === "start") {
    started = start(data.module, data.name);
  } else {
    rest = data.rest;
    books.add(data.pieces);
    books.own = data.ownBooks;
    // Only an error that nothing catches reaches the queue.
    run(data.task).catch(reportError);
  }
});

async function start(module: WebAssembly.Module, name: string): typeof started {
  void markAlive(name).then(() => tell({ kind: "alive" }));
  const first = await init({ module_or_path: module });
  offerRest(first, async () => rest ?? Promise.reject(new Error("the rest was not sent")));
  return { runner: new JobRunner(books), memory: first.memory };
}

async function run({ job, input, file }: Task): Promise<void> {
  const { runner, memory } = await started;
  const outcome = await runner.run(job, input, file, (json) => tell({ kind: "update", json }));
  const places = books.takeMissing();
  if (places.length > 0) tell({ kind: "missing", places });
  else tell({ kind: "outcome", outcome, memoryBytes: memory.buffer.byteLength });
}
