import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect } from "../support/index.ts";
import { Table } from "./table.ts";

export const FLAT_BOOK = fileURLToPath(new URL("../../../books/flat-100.book", import.meta.url));

const SCORES = "set=20-30-40-50-60-70-80-90&run=50-60-70-80-90-100&mixed=10-20-30-40-50-60";
export const FLAT_SCORES = SCORES.replace("50-60-70-80-90-100", "100-100-100-100-100-100");

/** Chooses rules with these chests, each written as `from_price_name`. */
export async function useChests(page: Page, chests: string[], scores = SCORES): Promise<void> {
  const listed = chests.map((chest) => `chest=${chest}`).join("&");
  await page.goto(`./#/okey/rules?${scores}&${listed}&name=Ejderhası`);
  await page.getByRole("button", { name: "Use these rules" }).click();
  await expect(page.getByRole("combobox", { name: "Rule set" })).toHaveValue("Ejderhası");
}

/** Starts a solve of the chosen rules, and returns what it was said to cost. */
export async function startSolve(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Make the first moves exact" }).click();
  const cost = page.getByText(/That takes about .* GB of memory, and leaves about \d+ MB/);
  const said = await cost.innerText({ timeout: 120_000 });
  await page.getByRole("button", { name: "Solve now" }).click();
  return said;
}

export async function dealFirstHand(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Assistant" }).click();
  await expect(page.getByText("Rules: Ejderhası")).toBeVisible();
  await new Table(page).type("b8 y8 r8 b6 y6");
}
