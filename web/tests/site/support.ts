import type { Page } from "@playwright/test";
import { Table } from "../okey/table.ts";
import { expect } from "../support/index.ts";

export const HAND = "b8 y8 r8 b6 y6";

/** Opens the site and types a first hand, whose best move wins gold one time in three. */
export async function dealFirstHand(page: Page): Promise<Table> {
  const table = await Table.open(page);
  await table.type(HAND);
  await expectFirstAdvice(table);
  return table;
}

export async function expectFirstAdvice(table: Table): Promise<void> {
  await table.expectSlots(HAND);
  await expect(table.moves.first()).toContainText(/\b33(\.\d)?%/);
}

export async function expectInstalled(page: Page): Promise<void> {
  await expect(page.getByRole("button", { name: /^Keep for offline use/ })).toBeVisible();
}
