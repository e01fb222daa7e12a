/** The time from "Review" to a first whole review on the page, for a game of 80 plies. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "../tests/support/index.ts";

test("the first review", async ({ page }) => {
  await page.goto("./#/chess");
  await page
    .getByLabel("Paste PGN")
    .fill(readFileSync(join(import.meta.dirname, "game.pgn"), "utf8"));
  await page.getByRole("button", { name: "Review", exact: true }).click();
  const started = performance.now();
  await page.getByRole("group", { name: "Accuracy" }).waitFor();
  console.log(`First review: ${((performance.now() - started) / 1000).toFixed(1)} s`);
});
