import { dealFirstHand, startSolve, useChests } from "../okey/ownRules.ts";
import { launchOptions } from "../support/browser.ts";
import { expect, expectPresentable, test } from "../support/index.ts";

/** 520 MB, which is enough to plan a solve and too little to run it. */
const LIMIT = "--js-flags=--wasm-max-mem-pages=8000";

test.use({ launchOptions: { ...launchOptions, args: [...(launchOptions.args ?? []), LIMIT] } });

test("a browser that refuses a solve its memory says so, and keeps the estimate", {
  tag: "@site",
}, async ({ page }) => {
  await useChests(page, ["0_0_bronze", "300_1_silver", "420_3_gold"]);
  await startSolve(page);
  await expect(page.getByRole("alert")).toContainText("Too little memory");
  await expectPresentable(page, "solve-refused");
  await dealFirstHand(page);
  await expect(page.getByText("Estimated", { exact: true })).toBeVisible();
});
