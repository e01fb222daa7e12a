import { expect, expectPresentable, test } from "../support/index.ts";
import { pgn, playOnBoard, review, SCHOLARS_MATE } from "./support.ts";

const GAME = pgn({ White: "Ayşe", Black: "Can", Result: "1-0" }, SCHOLARS_MATE);

test("a move tried on the analysis board gets a verdict, and its variation can be left", {
  tag: "@both",
}, async ({ page }) => {
  await review(page, GAME);
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.getByRole("button", { name: "Previous move" }).click();
  await expect(page.getByRole("heading", { name: "3. Qh5" })).toBeVisible();
  await expect(page.getByText(/^depth \d+$/)).toBeVisible();
  await playOnBoard(page, "a7a6", "black");
  await expect(page.getByText("Does not meet the threat of Qxf7#, mate.")).toBeVisible();
  await expect(page.locator(".chess-engine-lines fieldset")).toHaveCount(3);
  await expectPresentable(page, "chess-board");
  await page.getByRole("button", { name: "Leave the variation" }).click();
  await expect(page.getByRole("heading", { name: "3. Qh5" })).toBeVisible();

  await page.getByLabel("Position (FEN)").fill("8/8/8 w");
  await page.getByRole("button", { name: "Set up" }).click();
  await expect(page.getByText("This is not a legal position.")).toBeVisible();
});

test("the site loads one engine ahead, which the next move takes over", {
  tag: "@site",
}, async ({ page }) => {
  const engines = () => page.workers().filter((worker) => worker.url().includes("#"));
  await page.goto(`./#/chess/board?fen=${encodeURIComponent("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")}`);
  await expect(page.getByText("depth 17")).toBeVisible();
  await expect.poll(() => engines().length).toBe(1);
  const used = engines()[0]?.waitForEvent("close");
  await playOnBoard(page, "e2e4", "white");
  await used;
  await expect(page.getByRole("heading", { name: "1. e4" })).toBeVisible();
  await expect(page.getByText("depth 17")).toBeVisible();
  await expect.poll(() => engines().length).toBe(1);
});

test("a link holds the game, a cut one is refused, and the results can be walked", async ({
  page,
}) => {
  await review(page, GAME);
  await page.getByRole("button", { name: "Send as a link" }).click();
  const address = await page.getByLabel("Link to this game").inputValue();
  await page.goto(address.slice(0, -12));
  await expect(page.getByText("This link is cut short")).toBeVisible();
  await page.goto(address);
  await expect(page.getByLabel("Paste PGN")).toHaveValue(/Ayşe.*Qxf7# 1-0$/s);
  await page.getByLabel("Paste PGN").fill(address.replace(/^[^#]*/, "http://127.0.0.1:1/"));
  await expect(page.getByLabel("Paste PGN")).toHaveValue(/^\[White "Ayşe"/);

  await page.getByRole("link", { name: "Results" }).click();
  await page.getByRole("button", { name: "e4" }).click();
  await expect(page.getByRole("row", { name: /^e5 .* 1 \/ 0 \/ 0 100%/ })).toBeVisible();
  await expectPresentable(page, "chess-results");
});
