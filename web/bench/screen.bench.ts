import type { CDPSession } from "@playwright/test";
import { Client } from "../tests/okey/client.ts";
import { Table } from "../tests/okey/table.ts";
import { test } from "../tests/support/index.ts";

const SECONDS = 10;
const FRAMES_A_SECOND = 5;

async function cpuSeconds(browser: CDPSession): Promise<number> {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Counts every process of the browser. On the site that is all of hakem. */
test("the browser's CPU time for a shared 1080p frame", async ({ page, browser }) => {
  const session = await browser.newBrowserCDPSession();
  const client = await Client.install(page, [1920, 1080]);
  const table = await Table.open(page);

  async function measure(name: string): Promise<void> {
    await page.waitForTimeout(2000);
    const before = await cpuSeconds(session);
    await page.waitForTimeout(SECONDS * 1000);
    const ms = (1000 * ((await cpuSeconds(session)) - before)) / (SECONDS * FRAMES_A_SECOND);
    console.log(`${name}: ${ms.toFixed(1)} ms a frame`);
  }

  await measure("not sharing");
  await page.getByRole("button", { name: "Read from the screen" }).click();
  // Four cards, so that no advice is worked out meanwhile.
  const slots = "b1 y2 r3 b7";
  await client.draw({ slots });
  await table.expectSlots(`${slots} ..`);
  await measure("window found");
  await client.draw({ slots, pointer: 1 });
  await measure("pointer over a card");
  await client.draw({ page: "hidden" });
  await measure("window hidden");
});
