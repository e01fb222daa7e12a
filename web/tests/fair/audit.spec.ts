import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectPresentable, test } from "../support/index.ts";
import { CLIENT_SEED, HASH, SERVER_SEED } from "./seeds.ts";

const lost = {
  type: "casino",
  ip: "192.0.2.1/32",
  serverSeedHash: HASH,
  clientSeed: CLIENT_SEED,
  createdAt: Date.UTC(2024, 0, 7),
  amount: 1,
  payout: 0,
  payoutMultiplier: 0,
};

/** An honest dice bet, a limbo win that was recorded as a loss, and thirty bets without seeds. */
const ARCHIVE = JSON.stringify([
  {
    ...lost,
    iid: "house:1",
    gameName: "dice",
    nonce: 1,
    stateDice: { result: 71.5, target: 50, condition: "below" },
  },
  {
    ...lost,
    iid: "house:2",
    gameName: "limbo",
    nonce: 1942124,
    stateLimbo: { result: 1.07, multiplierTarget: 2 },
  },
  ...Array.from({ length: 30 }, (_, id) => ({ id, type: "<i>sport</i>" })),
]);

async function drop(page: Page, name: string, content: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.content], file.name));
      return transfer;
    },
    { name, content },
  );
  await page.getByText("Drop archive files").dispatchEvent("drop", { dataTransfer });
}

const totals = (page: Page) => page.getByTestId("fair-totals").locator(".stat-value");

test("a dropped archive asks for its seed, and then shows the changed bet", async ({ page }) => {
  await page.goto("/#/fair/audit");
  await drop(page, "2024-01-07.json", ARCHIVE);
  await expect(totals(page)).toHaveText(["0", "0", "32", "0"]);
  await expect(page.getByRole("region", { name: "Seeds still needed" })).toContainText(HASH);

  const utf16 = Buffer.from(`\ufeff${SERVER_SEED}\r\n`, "utf16le");
  const seedFile = { name: "seeds.txt", mimeType: "text/plain", buffer: utf16 };
  await page.getByLabel("Add seeds from a file").setInputFiles(seedFile);
  await expect(page.getByLabel("Revealed server seeds")).toHaveValue(`${SERVER_SEED}\n`);
  await page.getByLabel("Hashes saved before betting").fill(HASH);
  await page.getByRole("button", { name: "Check with these seeds" }).click();

  await expect(totals(page)).toHaveText(["1", "1", "30", "0"]);
  await expect(page.getByText("1 under a hash that you saved")).toBeVisible();
  const rows = page.getByRole("region", { name: "Bets one by one" }).locator("tbody tr");
  await expect(rows).toHaveText([/house:2.*1\.07.*3321888\.768/]);
  await expect(page.getByText("A gap is not evidence of cheating")).toBeVisible();
  await expectPresentable(page, "fair-audit");

  await page.setViewportSize({ width: 380, height: 800 });
  await page.getByRole("heading", { name: "Bets one by one" }).evaluate((h) => h.scrollIntoView());
  await expect(page.getByText("3321888.768")).toBeInViewport({ ratio: 1 });
});

test("the report is paged, filtered and exported", async ({ page }) => {
  await page.goto("/#/fair/audit");
  await page.getByLabel("Revealed server seeds").fill(SERVER_SEED);
  await drop(page, "day.json", ARCHIVE);
  await page.getByLabel("Show").selectOption("unchecked");
  await page.getByRole("button", { name: "Next page" }).click();
  const rows = page.getByRole("region", { name: "Bets one by one" }).locator("tbody tr");
  await expect(rows).toHaveCount(5);
  await expect(rows.first()).toContainText("<i>sport</i>");

  await page.getByRole("combobox", { name: "Game" }).selectOption("dice");
  await expect(totals(page)).toHaveText(["1", "0", "0", "0"]);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "CSV" }).click();
  const csv = await readFile(await (await download).path(), "utf8");
  expect(csv.trim().split("\n").slice(1)).toEqual([expect.stringMatching(/^verified,,,dice,1,/)]);

  await page.getByLabel("From (UTC)").fill("2024-01-08");
  await expect(totals(page)).toHaveText(["0", "0", "0", "0"]);
});

test("a cut-off file and a hash given as a seed are named", async ({ page }) => {
  await page.goto("/#/fair/audit");
  await page.getByLabel("Revealed server seeds").fill(`\n${HASH}`);
  await drop(page, "cut.json", ARCHIVE.slice(0, 500));
  await expect(page.getByRole("alert")).toContainText("cut.json: cut off at line 1, column 500");
  await expect(page.getByText("line 2: this is the hash, not the seed")).toBeVisible();
  await expect(totals(page)).toHaveText(["0", "0", "1", "0"]);
});
