import type { Page } from "@playwright/test";
import { expect, expectPresentable, switchLanguage, test } from "../support/index.ts";
import { OPERA_GAME, paste, pgn, SCHOLARS_MATE } from "./support.ts";

const FIRST = pgn({ White: "FabianoCaruana", Black: "Can", Date: "2024.03.01" }, OPERA_GAME);
const SECOND = pgn({ White: "Ece", Black: "Can", Date: "2024.02.01" }, SCHOLARS_MATE);

async function dropFiles(page: Page, texts: Record<string, string>): Promise<void> {
  await page.goto("./#/chess");
  const files = Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.locator("input[type=file]").setInputFiles(files);
}

const reviewButton = (page: Page) => page.getByRole("button", { name: "Review", exact: true });

test("a game is read provisionally at once, and the refined review takes its place", async ({
  page,
}) => {
  await paste(page, OPERA_GAME, "14");
  await page.getByRole("combobox", { name: /^Search errors again/ }).selectOption("none");
  await reviewButton(page).click();
  await expect(page.getByText(/^Provisional:/)).toBeVisible();
  await expect(page.locator("cg-board")).toBeVisible();
  await expect(page).toHaveURL(/review\/1$/);
  await expect(page.locator("cg-board")).toBeVisible();
  await expect(page.getByText(/^Provisional:/)).toHaveCount(0);
});

test("several files are read, a part of a name is completed, and a bad count is named", {
  tag: "@both",
}, async ({ page }) => {
  await dropFiles(page, { "a.pgn": FIRST, "b.pgn": `${SECOND}1. e4 e4 *`, "c.pgn": "" });
  await expect(page.getByText("2 of 3 games selected.")).toBeVisible();
  await expect(page.getByText(/^b\.pgn: Game 2/)).toBeVisible();
  await expect(page.getByText("No chess game was found in c.pgn.")).toBeVisible();

  await page.getByLabel("Player", { exact: true }).pressSequentially("Fab");
  await page.getByRole("button", { name: "FabianoCaruana" }).click();
  await expect(page.getByText("1 of 3 games selected.")).toBeVisible();
  await page.getByLabel("Only the latest").pressSequentially("-1");
  await expect(page.getByRole("alert")).toContainText("Type a whole number from 1 up");
  await expect(page.getByText("0 of 3 games selected.")).toBeVisible();
  await expect(page.getByLabel("Only the latest")).toHaveValue("-1");
  await expectPresentable(page, "chess-files");
});

test("a reload resumes the batch, and its choices outlast a cancel", async ({ page }) => {
  await dropFiles(page, { "a.pgn": FIRST, "b.pgn": SECOND });
  await page.getByLabel("Only the latest").fill("1");
  await page.getByRole("combobox", { name: /^Depth/ }).selectOption("22");
  await expect(page.getByText("1 of 2 games selected.")).toBeVisible();
  await reviewButton(page).click();
  await expect(page.getByText(/^Provisional:/)).toBeVisible();

  await page.reload();
  await expect(page.getByRole("heading", { name: /FabianoCaruana/ })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText(/stays provisional and is not saved/)).toBeVisible();
  await expectPresentable(page, "chess-provisional");

  await page.getByRole("link", { name: "New review" }).click();
  await expect(page.getByText("1 of 2 games selected.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Only the latest")).toHaveValue("1");
  await expect(reviewButton(page)).toBeEnabled();
});

test("the file's scores stay chosen for the next games, but not after a reload", async ({
  page,
}) => {
  await paste(page, "1. e4 {[%eval 0.2]} f6 {[%eval 3.0]} *");
  const engine = page.getByRole("combobox", { name: /^Engine/ });
  await engine.selectOption("file");
  await page.getByLabel("Paste PGN").fill(SCHOLARS_MATE);
  await expect(engine).toHaveValue("file");
  await page.reload();
  await expect(engine).not.toHaveValue("file");
});

test("bad thresholds are named as they are typed, and stay on their page", async ({ page }) => {
  await paste(page, SCHOLARS_MATE);
  await page.getByText("Thresholds", { exact: true }).click();
  await page.getByLabel("Thresholds file").fill("[cp50]\nmistake = 900");
  await expect(page.getByRole("alert")).toContainText("[cp50], blunder must not be below mistake");
  await expect(reviewButton(page)).toBeDisabled();
  await switchLanguage(page);
  await expect(page.getByRole("alert")).toContainText("mistake değerinden küçük olamaz");
  await switchLanguage(page);

  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: "New review" }).click();
  await expect(reviewButton(page)).toBeEnabled();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("thresholds that an older version kept in the browser move to the store", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => localStorage.setItem("hakem.chess.thresholds", "best = 12"));
  await page.goto("./#/chess");
  await page.reload();
  const inBrowser = () => page.evaluate(() => localStorage.getItem("hakem.chess.thresholds"));
  await expect.poll(inBrowser).toBe("");

  await page.reload();
  await paste(page, SCHOLARS_MATE);
  await expect(page.getByLabel("Thresholds file")).toHaveValue("best = 12");
});
