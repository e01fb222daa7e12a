import type { Locator, Page } from "@playwright/test";
import { expect, expectPresentable, switchLanguage, test } from "../support/index.ts";
import { OPERA_GAME, pgn, playOnBoard, review, SCHOLARS_MATE } from "./support.ts";

/** Both sides err, and then White castles into mate. */
const CASTLES_INTO_MATE = `1. e4 c5 2. Bc4 Nc6 3. Qe2 Nf6 4. Nc3 e6 5. Nf3 g5 6. Bb3 g4 7. Ng5 Nd4
8. Qd3 h6 9. e5 hxg5 10. exf6 Qxf6 11. Ne4 Qe5 12. O-O Qxh2# 0-1`;

const sheet = (page: Page): Locator => page.getByRole("group", { name: "Moves" });
const board = (page: Page): Locator => page.getByRole("img", { name: /^Chessboard/ });

test("the first screen has the board, the story, the accuracy and a lesson with its reason", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await review(page, pgn({ White: "Ayşe", Black: "Can" }, CASTLES_INTO_MATE));
  await page.getByRole("group", { name: "White's errors" }).getByText("12. O-O").click();
  const accuracy = page.getByRole("group", { name: "Accuracy" });
  for (const part of [
    board(page),
    page.getByText(/decided the game\..* For White/),
    accuracy,
    page.getByText("Allows Qxh2#, mate."),
    sheet(page),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });

  await page.getByRole("group", { name: "Refutation" }).getByRole("button").click();
  await expect(board(page)).toHaveAccessibleName(/\/PPPP1PPq\//);
  await page.getByTitle("I played Black").click();
  await expect(page.getByText("Black (you)")).toBeVisible();
  await page.getByTitle("I played White").click();
  await switchLanguage(page);
  await expect(page.getByText("Rakibe verdiği fırsat: Vxh2# ile mat.")).toBeVisible();
  await expect(page.getByText("Sicilya Savunması: Bowdler Atağı (B20)")).toBeVisible();
});

test("the arrow keys go through the game, and any move can be tried again", async ({ page }) => {
  await review(page, pgn({}, OPERA_GAME));
  await sheet(page).getByRole("button", { name: "3. d4" }).click();
  await expect(page.getByText("Theory", { exact: true })).toBeVisible();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await page.keyboard.press(key);
  await expect(sheet(page).getByRole("button", { name: /^4\.\.\. Bxf3/ })).toBeFocused();

  await page.keyboard.press("ArrowRight");
  await page.getByRole("button", { name: "Try this move again" }).click();
  await expect(page.getByText("White played Qxf3 here.")).toBeVisible();
  await playOnBoard(page, "a2a3", "white");
  await expect(page.getByText(/^Does not meet the threat of Bxd1|^Allows Bxd1/)).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  await expect(page.locator(".chess-card")).toBeFocused();
});

test("in a narrow window the board stays in view of a late move", async ({ page }) => {
  await page.setViewportSize({ width: 380, height: 650 });
  await review(page, pgn({}, OPERA_GAME));
  await sheet(page).getByRole("button", { name: "17. Rd8#" }).click();
  await expect(board(page)).toHaveAccessibleName(/: 1n1Rkb1r\//);
  await expect(board(page)).toBeInViewport({ ratio: 0.99 });
});

test("a lesson has the chosen model's label, which follows other thresholds", async ({ page }) => {
  await review(page, pgn({}, SCHOLARS_MATE));
  await page.getByRole("combobox", { name: "Scoring model" }).selectOption("cp100");
  await page.reload();
  const card = page.locator(".chess-card");
  await expect(card.getByText("Blunder")).toBeVisible();

  await page.getByText("Try other thresholds").click();
  const blunder = page.getByLabel("Centipawns, lenient: Blunder");
  await blunder.fill("5");
  await expect(page.getByText(/blunder must not be below mistake/)).toBeVisible();
  await blunder.fill("1999,5");
  await expect(card.getByText("Mistake")).toBeVisible();
  await page.getByRole("button", { name: "Back to the review's own" }).click();
  await expect(card.getByText("Blunder")).toBeVisible();
});

test("a typed figure is bridged to the review's, with parts that add up", async ({ page }) => {
  await review(page, pgn({}, CASTLES_INTO_MATE));
  await page.getByText("Why does another site show another accuracy?").click();
  await page.getByLabel("Accuracy (%)").fill("87,5");
  const heading = await page.getByRole("heading", { name: /^87\.5 to / }).innerText();
  const parts = await page.locator(".chess-parts dt").allInnerTexts();
  const gap = parts.reduce((sum, part) => sum + Number.parseFloat(part.replace("−", "-")), 0);
  expect(87.5 + gap).toBeCloseTo(Number(heading.split(" to ")[1]), 5);
  expect(parts.at(-1)).toContain("unexplained");
  await expectPresentable(page, "chess-bridge");
});
