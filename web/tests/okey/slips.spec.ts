import { expect, test } from "../support/index.ts";
import { Table } from "./table.ts";

test("Enter makes no move while a card is selected", async ({ page }) => {
  const table = await Table.open(page);
  await table.type("b1 y2 r3 b7 y7");
  await expect(table.moves).toHaveCount(6);
  await table.inHand("b7").click();
  await expect(table.inHand("b7")).toHaveAttribute("aria-pressed", "true");
  await table.press("Enter");
  await table.type("-5");
  await table.expectSlots("b1 y2 r3 b7 ..");
});

test("the plus of a Turkish keyboard is never slot 4", async ({ page }) => {
  const table = await Table.open(page);
  await table.type("b1 y2 r3 b7 y7 -");
  await page.dispatchEvent("body", "keydown", { key: "+", code: "Digit4", shiftKey: true });
  await table.type("123");
  await table.expectSlots(".. .. .. b7 y7");
});

test("the second half of a double click makes no move", async ({ page }) => {
  const table = await Table.open(page);
  await table.type("b1 y2 r3 b7 y7");
  for (const place of [table.moves.first(), table.prompt]) {
    await place.getByRole("button").evaluate((button) => {
      button.dispatchEvent(new MouseEvent("click", { detail: 2 }));
    });
  }
  await table.type("-5");
  await table.expectSlots("b1 y2 r3 b7 ..");
});

test("the gone cards of a game joined midway can be typed", async ({ page }) => {
  const table = await Table.open(page);
  await page.getByRole("button", { name: "Join midway" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await table.type("m6 m7 m8");
  await page.getByRole("spinbutton").fill("100");
  await table.press("Enter");
  await expect(table.score).toHaveText("100");
});

test("Enter deals after a click on the hints, and their mark stays", async ({ page }) => {
  await page.goto("/#/okey/practice");
  await page.getByLabel("Show hints").check();
  const table = new Table(page);
  await table.press("Enter");
  await expect(table.moves.first()).toBeVisible();
  await page.getByLabel("Show hints").uncheck();
  await expect(table.moves).toHaveCount(0);
  await expect(page.getByText("Assisted", { exact: true })).toBeVisible();
});
