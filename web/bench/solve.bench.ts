/** What it costs the site to solve flat-100's scores with chests at 300 and 400. */
import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { dealFirstHand, FLAT_SCORES, startSolve, useChests } from "../tests/okey/ownRules.ts";
import { expect, test } from "../tests/support/index.ts";

test("solving other rules", { tag: "@site" }, async ({ page, browser }) => {
  await useChests(page, ["0_0_bronze", "300_1_silver", "400_3_gold"], FLAT_SCORES);
  console.log(`Said beforehand: ${await startSolve(page)}`);
  const started = performance.now();
  await dealFirstHand(page);
  const progress = page.getByRole("progressbar", { name: /Solving/ });
  await expect(progress).toBeVisible();
  await progress.waitFor({ state: "hidden", timeout: 0 });
  console.log(`Solved in ${((performance.now() - started) / 1000).toFixed()} s`);
  console.log(await usage(browser));
  await page.reload();
  await expect(page.getByText("Exact ranking", { exact: true })).toBeVisible();
});

/** Of the tab and its workers. Linux alone records the peak. */
async function usage(browser: Browser): Promise<string> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const seconds = Math.max(...renderers.map(({ cpuTime }) => cpuTime));
  const statuses = renderers.map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
  const kilobytes = Math.max(
    ...statuses.map((status) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1])),
  );
  return `CPU ${seconds.toFixed()} s, peak memory ${((kilobytes * 1024) / 1e6).toFixed()} MB`;
}
