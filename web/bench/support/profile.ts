/** With `HAKEM_PROFILE=FOLDER`, Linux's `perf` records each row that is timed on a page. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { descendants } from "./processes.ts";

const STARTING_MS = 1000;

/** Returns what ends it. */
export async function startProfile(row: string): Promise<() => Promise<unknown>> {
  const folder = process.env.HAKEM_PROFILE;
  if (!folder) return () => Promise.resolve();
  const file = join(folder, row.replaceAll(/\W+/g, "-").toLowerCase());
  const sampling = ["--freq=2000", `--pid=${descendants()}`];
  const perf = spawn("perf", ["record", ...sampling, "--output", file], { stdio: "ignore" });
  const ended = once(perf, "exit");
  await pause(STARTING_MS);
  return () => {
    perf.kill("SIGINT");
    return ended;
  };
}
