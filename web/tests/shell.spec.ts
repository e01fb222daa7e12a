import { chooseLanguage, expect, expectPresentable, test } from "./support/index.ts";

test("the navigation reaches every part", async ({ page }) => {
  await page.goto("./");
  for (const part of ["Chess", "Fairness", "Okey"]) {
    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: part }).click();
    await expect(page).toHaveTitle(`${part} · hakem`);
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
  }
  await expectPresentable(page, "start");
});

test.describe("in a Turkish browser with a dark theme", () => {
  test.use({ locale: "tr-TR", colorScheme: "dark" });

  test("the page follows the browser until the user chooses", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("link", { name: "Satranç" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await chooseLanguage(page, "English");
    await page.reload();
    await expect(page.getByRole("link", { name: "Chess" })).toBeVisible();
  });
});
