/** What the processes under the benchmark cost, as Linux tells it. The driver does not count. */
import { readdirSync, readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";

const TICKS_A_SECOND = 100;

/** Empty once the process has ended. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** The fields of `stat` from the state on. The name before them can hold spaces. */
const stat = (pid: number): number[] =>
  read(pid, "stat").split(") ")[1]?.split(" ").map(Number) ?? [];

export function descendants(): number[] {
  const all = readdirSync("/proc").map(Number).filter(Boolean);
  const parents = new Map(all.map((pid) => [pid, stat(pid)[1]]));
  const under = (parent: number): number[] =>
    all.filter((pid) => parents.get(pid) === parent).flatMap((pid) => [pid, ...under(pid)]);
  return under(process.pid);
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** A process that has ended is counted by its parent. */
export function cpuSeconds(): number {
  return sum(descendants().flatMap((pid) => stat(pid).slice(11, 15))) / TICKS_A_SECOND;
}

const isBrowser = (pid: number): boolean => /chrom|headless/i.test(read(pid, "comm"));

/** The proportional memory of the tab with its workers, the program and its engines. */
export function megabytes(): number {
  const counted = descendants().filter(
    (pid) => !isBrowser(pid) || read(pid, "cmdline").includes("--type=renderer"),
  );
  const kibibytes = counted.map((pid) => /^Pss: +(\d+)/m.exec(read(pid, "smaps_rollup"))?.[1]);
  return (sum(kibibytes.map((size) => Number(size ?? 0))) * 1024) / 1e6;
}

const PAUSING = `
  const { group, runMs, pauseMs, isOver } = require("node:worker_threads").workerData;
  while (Atomics.wait(isOver, 0, 0, runMs) === "timed-out") {
    process.kill(-group, "SIGSTOP");
    Atomics.wait(isOver, 0, 0, pauseMs);
    process.kill(-group, "SIGCONT");
  }`;

/**
 * Lets the browser run for only a part of every few milliseconds, until the result is called.
 * Chromium's own throttling leaves out the workers, where nearly all of hakem runs.
 */
export function slowBrowser(times: number): () => Promise<void> {
  const browser = descendants().find(isBrowser);
  if (!browser) throw new Error("no browser is running");
  const isOver = new Int32Array(new SharedArrayBuffer(4));
  const runMs = 2;
  const workerData = { group: stat(browser)[2], runMs, pauseMs: runMs * (times - 1), isOver };
  const worker = new Worker(PAUSING, { eval: true, workerData });
  const ended = new Promise<void>((end) => worker.once("exit", () => end()));
  return () => {
    Atomics.store(isOver, 0, 1);
    Atomics.notify(isOver, 0);
    return ended;
  };
}
