/** The browser tests' hosts, with the means to time work on them and on the command line. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Locator } from "@playwright/test";
import { test as base, type Options } from "../../tests/support/index.ts";
import { program } from "../../tests/support/server.ts";
import { cpuSeconds, megabytes, slowBrowser } from "./processes.ts";
import { startProfile } from "./profile.ts";
import type { Aim, Cost, Finding } from "./tables.ts";

export { expect } from "../../tests/support/index.ts";

export interface BenchOptions extends Options {
  slowdown: number;
}

/** Reading a large process's memory takes some milliseconds of the other core. */
const SAMPLE_MS = 200;

export const test = base.extend<BenchOptions & { folder: string; command: Command }>({
  slowdown: [1, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "hakem-bench-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  command: ({ folder }, use) => use(new Command(folder)),
  // A browser of its own, with a profile on disk: a private window would keep the store in memory.
  context: async ({ folder, launchOptions, baseURL, viewport, actionTimeout, slowdown }, use) => {
    const options = { ...launchOptions, baseURL, viewport, locale: "en-GB" };
    const context = await chromium.launchPersistentContext(join(folder, "profile"), options);
    context.setDefaultTimeout(actionTimeout);
    const restore = slowdown > 1 ? slowBrowser(slowdown) : undefined;
    await use(context);
    await restore?.();
    await context.close();
  },
  page: async ({ context, server }, use) => {
    const page = context.pages()[0] ?? (await context.newPage());
    if (server.secret)
      await page.addInitScript(
        (secret) => localStorage.setItem("hakem.secret", secret),
        server.secret,
      );
    await use(page);
  },
});

function report(finding: Finding): void {
  test.info().annotations.push({ type: "finding", description: JSON.stringify(finding) });
}

/** Holds a figure against its aim, in the second table. */
export function aim(
  figure: string,
  measured: number,
  goal: Omit<Aim, "figure" | "measured">,
): void {
  report({ aim: { figure, measured, ...goal } });
}

export const isOn = (project: string): boolean => test.info().project.name === project;

/** The usual size and ten times it, each with its tags. The phone leaves out the larger. */
export function sizes(
  usual: number,
  unit: string,
): { count: number; size: string; tag: string[] }[] {
  const size = (count: number): string => `${count.toLocaleString("en")} ${unit}`;
  return [
    { count: usual, size: size(usual), tag: [] },
    { count: 10 * usual, size: size(10 * usual), tag: ["@large"] },
  ];
}

/**
 * Waits to within a twentieth of the time. Playwright's own waits look only twice a second, and
 * looking more often than this would show in the browser's CPU time.
 */
export async function until(isOver: () => Promise<boolean>): Promise<void> {
  const started = performance.now();
  while (!(await isOver())) await pause(Math.max(10, (performance.now() - started) / 20));
}

export const shown = (part: Locator): Promise<void> => until(() => part.first().isVisible());

/** Times work on a page, for a row of the first table. */
export async function measure(work: string, action: () => Promise<unknown>): Promise<Cost> {
  const endProfile = await startProfile(`${work} ${test.info().project.name}`);
  let peak = megabytes();
  const sample = (): void => {
    peak = Math.max(peak, megabytes());
  };
  const sampling = setInterval(sample, SAMPLE_MS);
  const cpuBefore = cpuSeconds();
  const started = performance.now();
  await action().finally(() => clearInterval(sampling));
  const seconds = (performance.now() - started) / 1000;
  const cpu = cpuSeconds() - cpuBefore;
  sample();
  await endProfile();
  const cost = { seconds, cpuSeconds: cpu, megabytes: peak };
  report({ work, cost });
  return cost;
}

/** The command line, with a data folder of its own. */
class Command {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Times hakem, for a row of the first table. */
  measure(work: string, ...words: string[]): Cost {
    const cost = this.time(program, ...words);
    report({ work, cost });
    return cost;
  }

  /** Times any program, with GNU time. What it prints is thrown away. */
  time(...words: string[]): Cost {
    const figures = join(this.#folder, "time");
    const env = { ...process.env, HAKEM_DATA_DIR: join(this.#folder, "data") };
    const started = performance.now();
    const { status, error } = spawnSync("time", ["-f", "%U %S %M", "-o", figures, ...words], {
      env,
      stdio: "ignore",
    });
    const seconds = (performance.now() - started) / 1000;
    if (status !== 0) throw error ?? new Error(`${words.join(" ")} ended with status ${status}`);
    const [user = 0, system = 0, kibibytes = 0] = readFileSync(figures, "utf8")
      .split(" ")
      .map(Number);
    return { seconds, cpuSeconds: user + system, megabytes: (kibibytes * 1024) / 1e6 };
  }
}
