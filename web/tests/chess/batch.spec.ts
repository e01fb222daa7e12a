import { expect, expectPresentable, test } from "../support/index.ts";
import { OPERA_GAME, paste, pgn, SCHOLARS_MATE } from "./support.ts";

const ARCHIVE = [
  pgn({ White: "Ali", Black: "Can", Date: "2024.03.01" }, SCHOLARS_MATE),
  pgn({ White: "Ece", Black: "Can", Date: "2024.02.01" }, "1. e4 e5 2. Ke3 *"),
  pgn({ White: "Ece", Black: "ali35", Date: "2024.01.01" }, "1. f3 e5 2. g4 Qh4# 0-1"),
  pgn({ White: "Ali", Black: "Ece", Date: "2023.01.01" }, "1. d4 d5 2. c4 e6 *"),
].join("");

test("a file is listed first, games are chosen, and a bad one is named", async ({ page }) => {
  await page.goto("./#/chess");
  const buffer = Buffer.from(`\ufeff${ARCHIVE}`, "utf16le");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await expect(page.getByText("3 of 4 games selected.")).toBeVisible();
  await expect(page.getByText("Game 2 (line 7), 2. Ke3: The move is illegal.")).toBeVisible();
  await expectPresentable(page, "chess-start");

  await page.getByLabel("Player").fill("ALİ");
  await expect(page.getByText("2 of 4 games selected.")).toBeVisible();
  await page.getByLabel("Only the latest").fill("1");
  await expect(page.getByText("1 of 4 games selected.")).toBeVisible();
  await expect(page.getByRole("cell", { name: "Ali – Can" })).toBeVisible();
});

test("a long review shows its progress and the time left, and can be cancelled", {
  tag: "@both",
}, async ({ page }) => {
  await paste(page, `${OPERA_GAME}\n\n${SCHOLARS_MATE}`, "22");
  await page.getByRole("button", { name: "Review 2 games" }).click();
  await expect(page.getByRole("link", { name: /now \(provisional\)/ })).toBeVisible();
  const bar = page.getByRole("progressbar", { name: /0 of 2 games reviewed · about .* left/ });
  await expect(bar).toHaveAttribute("value", /^0\.\d*[1-9]/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText(/^Cancelled\./)).toBeVisible();
  await expect(page.getByRole("button", { name: "Review 2 games" })).toBeEnabled();
});

test("a trend joins a player's names but never two methods", async ({ page }) => {
  await paste(page, ARCHIVE);
  await page.getByRole("button", { name: "Review 3 games" }).click();
  await expect(page.getByRole("heading", { name: "Review ended" })).toBeVisible();
  await expect(page.getByText("3 of 3 games reviewed")).toBeVisible();
  await page.getByRole("button", { name: "Dismiss" }).click();

  await page.getByRole("link", { name: "Trend" }).click();
  await expect(page.getByText("2023-01-01 – 2024-03-01")).toBeVisible();
  const counts = page.locator(".stats > div:first-child .stat-value");
  await expect(counts).toHaveText(["2"]);
  await page.getByLabel("Another name of this player").fill("ali35");
  await page.getByRole("button", { name: "Add the name" }).click();
  await expect(counts).toHaveText(["3"]);

  await page.getByText("Review the stored games again").click();
  await page.getByRole("combobox", { name: /^Search errors again/ }).selectOption("none");
  await page.getByRole("button", { name: "Review again" }).click();
  await expect(counts).toHaveText(["3", "3"]);
  await expect(counts.last()).toBeHidden();
  await expect(page.getByText(/never joined/)).toBeHidden();
  await expectPresentable(page, "chess-trend");

  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("link", { name: "Ali – Can" })).toHaveCount(1);
  await page.getByLabel("Show earlier reviews too").check();
  await expect(page.getByRole("link", { name: "Ali – Can" })).toHaveCount(2);
  await expectPresentable(page, "chess-history");
  await page.setViewportSize({ width: 380, height: 800 });
  await expect(page.getByText(/· 2024-03-01/).first()).toBeVisible();

  await page.getByRole("link", { name: "Trend" }).click();
  await page.getByText("Figures made in other ways (1)").click();
  await page.getByRole("button", { name: "Remove these reviews" }).click();
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(counts).toHaveText(["3"]);
});
