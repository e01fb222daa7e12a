import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Client } from "../tests/okey/client.ts";
import { importRecords, POOR_GAME, Table } from "../tests/okey/table.ts";
import { SITE_FOLDER } from "../tests/support/site.ts";
import { aim, expect, isOn, measure, shown, sizes, test } from "./support/index.ts";
import { okeyRecords, shuffledDeck } from "./support/inputs.ts";

const FIRST_ADVICE = "Okey: from the start to the first advice";
const FIRST_HAND = shuffledDeck(0).slice(0, 5).join(" ");
const REVIEW = "Okey: review a game";

test("first advice and review", { tag: "@command" }, ({ command, folder }) => {
  command.measure(FIRST_ADVICE, "okey", "advise", "--hand", FIRST_HAND);
  writeFileSync(join(folder, "game.txt"), POOR_GAME);
  command.measure(REVIEW, "okey", "review", join(folder, "game.txt"));
});

test("first advice", async ({ page, site }) => {
  await measure(FIRST_ADVICE, async () => {
    const table = await Table.open(page);
    await table.type(FIRST_HAND);
    await shown(table.moves.first().filter({ hasText: "%" }));
  });
  if (!isOn("site")) return;
  // Its reason and the next cards follow, and need more of the book.
  const sent = site.served.map((path) => gzipSync(readFileSync(join(SITE_FOLDER, path))).length);
  const megabytes = sent.reduce((total, bytes) => total + bytes, 0) / 1e6;
  aim("Okey: sent by the site for a first advice, gzipped", megabytes, { unit: "MB", atMost: 2 });
});

test("review and guide", async ({ page }) => {
  await page.goto("./#/okey/history");
  await measure(REVIEW, async () => {
    await importRecords(page, POOR_GAME);
    await page.getByRole("region", { name: "Games" }).getByRole("link").click();
    await shown(page.getByText("Finishing early cost"));
  });
  await measure("Okey: the guide", async () => {
    await page.getByRole("link", { name: "Guide" }).click();
    await shown(page.getByRole("row", { name: "No mistakes" }));
  });
});

for (const { count, size, tag } of sizes(4, "games")) {
  const work = `Okey: play ${size} by the advice`;
  const decks = Array.from({ length: count }, (_, game) => shuffledDeck(game));

  test(`self-play, ${size}`, { tag: "@command" }, ({ command, folder }) => {
    const file = join(folder, "decks.txt");
    writeFileSync(file, decks.map((deck) => deck.join(" ")).join("\n"));
    command.measure(work, "okey", "selfplay", "--decks", file, "--engine", "exact");
  });

  test(`play ${size}`, { tag }, async ({ page }) => {
    const table = await Table.open(page);
    const takeAdvice = async (): Promise<void> => {
      await shown(table.moves.first().filter({ hasText: "%" }));
      await table.press("Enter");
    };
    const { megabytes } = await measure(work, async () => {
      for (const deck of decks) {
        await table.playOut(takeAdvice, { deck, enter: (card) => table.type(card) });
        await table.step(() => table.press("n"));
      }
    });
    if (isOn("site") && count === 40)
      aim(`Okey: the site's memory over ${size}`, megabytes, { unit: "MB", atMost: 350 });
  });
}

for (const { count, size, tag } of sizes(200, "games")) {
  test(`history of ${size}`, { tag }, async ({ page }) => {
    const records = okeyRecords(count);
    const total = page.getByText(
      new RegExp(`in ${count.toLocaleString("en").replace(",", ",?")} games`),
    );
    await page.goto("./#/okey/history");
    await measure(`Okey: import and review a history of ${size}`, async () => {
      await importRecords(page, records);
      await shown(total);
      await expect(page.getByRole("progressbar")).toHaveCount(0);
    });
    await measure(`Okey: reopen a history of ${size}`, async () => {
      await page.reload();
      await shown(total);
    });
  });
}

test("screen", async ({ page }) => {
  const client = await Client.install(page, [1920, 1080]);
  const table = await Table.open(page);
  await page.getByRole("button", { name: "Read from the screen" }).click();
  // Four cards, so that no advice is worked out meanwhile.
  const slots = "b1 y2 r3 b7";
  await client.draw({ slots });
  await table.expectSlots(`${slots} ..`);
  await measure("Okey: watch a 1080p window for 5 s", () => page.waitForTimeout(5000));
  await client.draw({ page: "hidden" });
  await measure("Okey: watch for a hidden window for 5 s", () => page.waitForTimeout(5000));
});
