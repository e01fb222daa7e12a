/** What the site costs: its download, its live solve against one native thread, and its memory. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { Table } from "../tests/okey/table.ts";
import { POSITIONS, programAdvice, type Reference, siteAdvice } from "../tests/site/advice.ts";
import { dealFirstHand, expectInstalled } from "../tests/site/support.ts";
import { test } from "../tests/support/index.ts";
import { SITE_FOLDER } from "../tests/support/site.ts";
import { shuffled } from "./decks.ts";

const EVENING = 40;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

test.describe("the site", { tag: "@site" }, () => {
  test("download", async ({ page, site }) => {
    const fetched = (paths: string[]): string => {
      const sizes = paths.map((path) => gzipSync(readFileSync(join(SITE_FOLDER, path))).length);
      return `${(sum(sizes) / 1e6).toFixed(2)} MB`;
    };
    await dealFirstHand(page);
    const atAdvice = [...site.served];
    await expectInstalled(page);
    const books = atAdvice.filter((path) => path.startsWith("books/"));
    console.log(`At the first advice: ${fetched(atAdvice)}, with ${fetched(books)} of the book`);
    console.log(`Once the page is kept for offline use: ${fetched(site.served)}`);
  });

  test("live solve", async ({ page }) => {
    const times = { siteRanking: 0, siteFull: 0, ranking: 0, full: 0 };
    const positions = POSITIONS.filter(({ gone }) => gone.length === 4);
    await Table.open(page);
    for (const position of positions) {
      const [first, last] = await siteAdvice(page, position);
      // The site is now solving ahead. An empty hand stops that, and leaves the cores free.
      await siteAdvice(page, { ...position, hand: [] });
      if (!first || !last) continue;
      times.siteRanking += first.ms;
      times.siteFull += last.ms - first.ms;
      times.ranking += nativeMs(position, "--ranking-only");
      times.full += nativeMs(position);
    }
    const ratio = (site: number, native: number): string =>
      `${(site / native).toFixed(2)} times one native thread (${site.toFixed()} ms in all)`;
    console.log(`Ranking: ${ratio(times.siteRanking, times.ranking)}`);
    console.log(`Full advice: ${ratio(times.siteFull, times.full)}`);
  });

  test("an evening's memory", async ({ page, browser }) => {
    const table = await Table.open(page);
    for (let game = 0; game < EVENING; game++) {
      const enter = (card: string): Promise<void> => table.type(card);
      const takeAdvice = async (): Promise<void> => {
        await table.moves.first().filter({ hasText: "%" }).waitFor();
        await table.press("Enter");
      };
      await table.playOut(takeAdvice, { deck: shuffled(game), enter });
      await table.step(() => table.press("n"));
    }
    console.log(`Peak memory of the tab and its workers: ${await peakMegabytes(browser)} MB`);
  });
});

function nativeMs(position: Reference, ...flags: string[]): number {
  const started = performance.now();
  programAdvice(position, { RAYON_NUM_THREADS: "1" }, ...flags);
  return performance.now() - started;
}

/** Linux alone records this. */
async function peakMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  return Math.round((Math.max(...peaks.map(Number)) * 1024) / 1e6);
}
