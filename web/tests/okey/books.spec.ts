import { expect, expectPresentable, test } from "../support/index.ts";
import { dealFirstHand, FLAT_BOOK, FLAT_SCORES, startSolve, useChests } from "./ownRules.ts";

test("other prices need no solve, and their figures are marked as a bound", async ({ page }) => {
  await useChests(page, ["0_0_bronze", "300_1_silver", "400_8_gold"]);
  await expect(page.getByText("its value is a lower bound")).toBeVisible();
  await dealFirstHand(page);
  await expect(page.getByText("Lower bound", { exact: true })).toBeVisible();
});

test("a file that is not a book of these rules is refused with the reason", {
  tag: "@both",
}, async ({ page }) => {
  await useChests(page, ["0_0_bronze", "300_1_silver", "420_3_gold"]);
  await page.getByRole("button", { name: "Make the first moves exact" }).click();
  const picker = page.locator(".book-panel input[type=file]");
  await picker.setInputFiles({ name: "a.book", mimeType: "text/plain", buffer: Buffer.from("a") });
  await expect(page.getByRole("alert")).toContainText("not a whole Okey book");
  await picker.setInputFiles(FLAT_BOOK);
  await expect(page.getByRole("alert")).toContainText(
    "other scores, chests or prices (“flat-100”)",
  );
  await expectPresentable(page, "book-refused");
});

test("a solve says its cost first, follows the player, and can be cancelled", {
  tag: "@both",
}, async ({ page }) => {
  test.slow();
  // A chest so high leaves few scores open, so that the solve needs little memory.
  await useChests(page, ["0_0_bronze", "550_1_gold"]);
  await startSolve(page);
  await dealFirstHand(page);
  const progress = page.getByRole("progressbar", { name: /Solving “Ejderhası”/ });
  await expect(page.getByText("Estimated", { exact: true })).toBeVisible();
  await expect(progress).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(progress).toBeHidden();
  await page.getByRole("link", { name: "Rules", exact: true }).click();

  // The cancelled solve has given up its turn, and one that ends with its page says so.
  await startSolve(page);
  await expect(progress).toBeVisible();
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByText("The solve ended with the page")).toBeVisible();
  await expectPresentable(page, "solve-lost");
});

test("the site keeps a loaded book over a reload", { tag: "@site" }, async ({ page }) => {
  await useChests(page, ["0_0_bronze", "250_1_silver", "400_8_gold"], FLAT_SCORES);
  await page.getByRole("button", { name: "Make the first moves exact" }).click();
  await page.locator(".book-panel input[type=file]").setInputFiles(FLAT_BOOK);
  const kept = async () => (await (await caches.open("hakem own books")).keys()).length;
  await expect.poll(() => page.evaluate(kept)).toBe(1);
  // Choosing a book opens every loaded one, and one that cannot be read is an error.
  await page.reload();
  await dealFirstHand(page);
  await expect(page.getByText("Lower bound", { exact: true })).toBeVisible();
});

test("prices too far apart for an exact solve are promised none", async ({ page }) => {
  await useChests(page, ["0_0_bronze", "300_1_silver", "420_500_gold"]);
  const panel = page.locator(".book-panel");
  await expect(panel).toContainText("The prices are so far apart");
  await expect(panel.getByRole("button")).toHaveText(["Solve now"]);
});
