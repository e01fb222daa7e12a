import { readFileSync } from "node:fs";
import type { Page, Worker as PageWorker } from "@playwright/test";
import { address } from "../fair/seeds.ts";
import * as ownRules from "../okey/ownRules.ts";
import { importRecords, POOR_GAME, Table } from "../okey/table.ts";
import { expect, expectFits, expectPresentable, test } from "../support/index.ts";
import { dealFirstHand, expectFirstAdvice, HAND } from "./support.ts";

function storeWorker(page: Page): PageWorker {
  const worker = page.workers().findLast((found) => found.url().includes("/assets/"));
  if (!worker) throw new Error("This tab has no store.");
  return worker;
}

/** Has the store's worker ended at its write number `fatal`, with no chance to roll back. */
function endAtWrite(page: Page, fatal: number): Promise<void> {
  return storeWorker(page).evaluate((fatal) => {
    const file = Reflect.get(self, "FileSystemSyncAccessHandle").prototype;
    const write = file.write;
    let count = 0;
    file.write = function (...values: unknown[]) {
      if (++count < fatal) return write.apply(this, values);
      postMessage({ kind: "ending" });
      for (;;);
    };
  }, fatal);
}

/** From now on none of the store's files can grow. */
function fillDisk(page: Page): Promise<void> {
  return storeWorker(page).evaluate(() => {
    const file = Reflect.get(self, "FileSystemSyncAccessHandle").prototype;
    const write = file.write;
    file.write = function (bytes: Uint8Array, { at }: { at: number }) {
      if (at + bytes.length <= this.getSize()) return write.call(this, bytes, { at });
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
}

const SPOILED_PIECES = {
  missing: () => undefined,
  "cut short": (piece: Buffer) => piece.subarray(0, 1000),
  "of another book": (piece: Buffer) => Buffer.from(piece).reverse(),
};

test.describe("on the site", { tag: "@site" }, () => {
  for (const [fault, spoil] of Object.entries(SPOILED_PIECES)) {
    test(`a piece that is ${fault} is an error with a retry`, async ({ page, site }) => {
      site.alter = (path, content) => (path.endsWith(".bin") ? spoil(content) : content);
      const table = await Table.open(page);
      await table.type(HAND);
      await expect(page.getByRole("alert")).toContainText("hakem does not guess");
      await expect(table.moves).toHaveCount(0);

      site.alter = (_, content) => content;
      await page.getByRole("button", { name: "Try again" }).click();
      await expectFirstAdvice(table);
    });
  }

  test("a module that cannot be fetched is an error with a retry", async ({ page, site }) => {
    site.alter = (path, content) => (path.endsWith(".wasm") ? undefined : content);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    site.alter = (_, content) => content;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(new Table(page).score).toHaveText("0");
  });

  test("the rest of the module is fetched when it is needed, and tried again", async ({
    page,
    site,
  }) => {
    site.alter = (path, content) => (path.startsWith("hakem-rest") ? undefined : content);
    await dealFirstHand(page);
    await page.goto(address("verify", { game: "dice", nonce: "1" }));
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    site.alter = (_, content) => content;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByTestId("fair-result")).toContainText("71.50");
  });

  test("a worker ended in mid-write loses that step alone", async ({ page }) => {
    const table = await dealFirstHand(page);
    // The first writes go to the journal, and the later ones to the store itself.
    for (const write of [2, 12, 24]) {
      await endAtWrite(page, write);
      await table.press("Enter");
      await expect(page.getByRole("alert")).toContainText("hakem was interrupted");
      await page.reload();
      await expectFirstAdvice(table);
    }
    await endAtWrite(page, 24);
    await table.press("Enter");
    await expect(page.getByRole("alert")).toContainText("hakem was interrupted");
    await table.step(() => table.press("Backspace"));
    await table.expectSlots("b8 y8 r8 b6 ..");
  });

  test("solvers that die are started again", async ({ page }) => {
    const table = await dealFirstHand(page);
    const solvers = page.workers().filter((worker) => worker.url().startsWith("blob:"));
    expect(solvers.length).toBeGreaterThan(0);
    for (const solver of solvers) await solver.evaluate(() => void setTimeout(() => close()));
    await table.step(() => table.press("Backspace"));
    await table.type("y6");
    await expectFirstAdvice(table);
  });

  test("a solve whose workers die is given up, and the estimate stays", async ({ page }) => {
    await ownRules.useChests(page, ["0_0_bronze", "550_1_gold"]);
    await storeWorker(page).evaluate(() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.task?.job !== "okey.solve") return send.call(this, message);
        setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "killed" })));
      };
    });
    await ownRules.startSolve(page);
    await expect(page.getByText("No book was made")).toBeVisible();
    await ownRules.dealFirstHand(page);
    await expect(page.getByText("Estimated", { exact: true })).toBeVisible();
  });

  test("a book that finds no room is said not to be saved", async ({ page }) => {
    const chests = ["0_0_bronze", "250_1_silver", "400_8_gold"];
    await ownRules.useChests(page, chests, ownRules.FLAT_SCORES);
    await storeWorker(page).evaluate(() => {
      Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
    });
    await page.getByRole("button", { name: "Make the first moves exact" }).click();
    await page.locator(".book-panel input[type=file]").setInputFiles(ownRules.FLAT_BOOK);
    await expect(page.getByRole("alert")).toContainText("this was not saved");
  });

  test("a full disk is named, and the data can still be saved", async ({ page }) => {
    const table = await dealFirstHand(page);
    await fillDisk(page);
    await table.press("Enter");
    const notice = page.getByRole("status").filter({ hasText: "no room left for hakem" });
    const download = page.waitForEvent("download");
    await notice.getByRole("button", { name: "Save my data" }).click();
    const saved = readFileSync(await (await download).path(), "latin1");
    expect(saved).toMatch(/^SQLite format 3/);
    expect(saved).toContain(`draw ${HAND}`);
    await table.expectSlots(HAND);
  });

  test("with site data blocked, all works and the page warns", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.locks.request = () => Promise.reject(new DOMException("denied", "SecurityError"));
    });
    await dealFirstHand(page);
    await expect(page.getByText(/^This browser lets hakem store nothing/)).toBeVisible();
    await expectPresentable(page, "site-no-storage");
  });

  test("a frozen tab hands the store over, and catches up when it wakes", async ({
    page,
    context,
  }) => {
    const first = await dealFirstHand(page);
    const second = await Table.open(await context.newPage());
    // Playwright keeps every page visible, and Chromium freezes only hidden ones.
    const tell = (kind: string): Promise<boolean> =>
      page.evaluate((name) => document.dispatchEvent(new Event(name)), kind);
    await tell("freeze");
    await expect.poll(() => second.page.workers().length).toBeGreaterThan(0);
    await second.step(() => second.press("Enter"));
    await expect(second.score).toHaveText("90");

    await tell("resume");
    await second.page.close();
    await page.goto("./#/okey/history");
    await expect(first.score).toHaveCount(0);
    await page.goto("./#/okey");
    await expect(first.score).toHaveText("90");
    await first.type("r1");
    await first.expectSlots("r1 .. .. b6 y6");
  });

  test("a tab that loses the lock gives up the files and goes on", async ({ page, context }) => {
    const first = await dealFirstHand(page);
    const second = await Table.open(await context.newPage());
    await second.page.evaluate(() =>
      navigator.locks.request("hakem-owner", { steal: true }, () => {}),
    );
    await expect.poll(() => second.page.workers().length).toBeGreaterThan(0);
    await first.step(() => first.press("Enter"));
    await second.page.reload();
    await expect(second.score).toHaveText("90");
  });

  test("files that another tab has locked are waited for", async ({ page, context }) => {
    await dealFirstHand(page);
    const other = await context.newPage();
    // The first tab keeps its worker without the lock, as in WebKit's back/forward cache.
    await other.addInitScript(() => {
      const request = navigator.locks.request.bind(navigator.locks);
      const renamed = (name: string, ...rest: unknown[]): unknown =>
        Reflect.apply(request, null, [name.replace("owner", "free"), ...rest]);
      Object.assign(navigator.locks, { request: renamed });
    });
    await other.goto("./");
    await expect(other.getByText(/^hakem is open in another tab/)).toBeVisible();
    await page.evaluate(() =>
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })),
    );
    await new Table(other).expectSlots(HAND);
    await expect(other.getByText(/^hakem is open in another tab/)).toHaveCount(0);
  });

  test("a finished game brings a reminder, until a copy is saved", async ({ page }) => {
    const reminder = page.getByRole("status").filter({ hasText: "may clear your games" });
    await dealFirstHand(page);
    await expect(reminder).toHaveCount(0);
    await page.goto("./#/okey/history");
    await importRecords(page, POOR_GAME);
    await expect(page.getByText("in 1 game")).toBeVisible();
    await Table.open(page);
    await page.reload();
    await expect(reminder).toBeVisible();
    await expectFits(page, "site-reminder");
    await reminder.getByRole("button", { name: "Save my data" }).click();
    await expect(reminder).toHaveCount(0);
  });

  test("two tabs share the store, and the second takes it over", async ({ page, context }) => {
    const first = await context.newPage();
    await dealFirstHand(first);
    const second = await Table.open(page);
    await expectFirstAdvice(second);
    await second.step(() => second.press("Enter"));
    await page.goto("./#/okey/history");
    await importRecords(page, POOR_GAME);
    await expect(page.getByRole("row").filter({ hasText: "260" })).toHaveCount(1);
    await first.reload();
    await expect(new Table(first).score).toHaveText("90");

    await first.close();
    await Table.open(page);
    await second.type("r1");
    await second.expectSlots("r1 .. .. b6 y6");
  });
});
