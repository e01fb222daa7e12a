import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectPresentable, test } from "../support/index.ts";
import { Table } from "./table.ts";

const CHESTS = [
  ["Bronz Sandık", 0, 50_000],
  ["Gümüş Sandık", 300, 400_000],
  ["Altın Sandık", 350, 1_500_000],
  ["Efsane Sandık", 400, 2_500_000],
  ["Ejder Sandığı", 500, 4_000_000],
];

const RULES = `[points]
set = [20, 30, 40, 50, 60, 70, 80, 90]
one_colour_run = [50, 60, 70, 80, 90, 100]
mixed_run = [10, 20, 30, 40, 50, 60]
${CHESTS.map(([name, from, reward]) => `[[chests]]\nname = "${name}"\nfrom = ${from}\nreward = ${reward}`).join("\n")}
`;

test("many chests and large rewards fit, and a review without a book says so", {
  tag: "@program",
}, async ({ page, server }) => {
  mkdirSync(join(server.dataFolder, "rules"));
  writeFileSync(join(server.dataFolder, "rules", "yang.toml"), RULES);
  await page.goto("./#/okey/rules");
  await page.getByLabel("Rule set").selectOption("yang");
  await page.getByRole("link", { name: "Assistant" }).click();
  await expect(page.getByText("Rules: yang")).toBeVisible();
  const table = new Table(page);
  await table.type("b1 y2 r3 b7 y7");
  await expect(table.moves.first()).toContainText("%");
  await page.getByText("Details").first().click();
  await expect(page.getByRole("cell", { name: /^\d{3}k$/i }).first()).toBeVisible();
  await expectPresentable(page, "own-rules");

  await table.step(() => table.press("Enter"));
  await table.press("End");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText("Some moves could not be valued")).toBeVisible();
  await page.getByText("Details").click();
  await expect(page.getByText("First known")).toBeVisible();
  await expectPresentable(page, "own-rules-review");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByText("The first moves of some games")).toBeVisible();
});

test("an empty table takes an edited rules file, and one named like a preset is refused", {
  tag: "@program",
}, async ({ page, server }) => {
  const folder = join(server.dataFolder, "rules");
  mkdirSync(folder);
  writeFileSync(join(folder, "yang.toml"), RULES);
  writeFileSync(join(folder, "official.toml"), RULES);
  await page.goto("./#/okey/rules");
  await expect(page.getByRole("alert")).toContainText("`official` is taken");
  await page.getByLabel("Rule set").selectOption("yang");
  await expect(page.getByRole("row", { name: "Ejder" })).toBeVisible();
  await page.getByRole("link", { name: "Assistant" }).click();
  await expect(page.getByText("Rules: yang")).toBeVisible();

  writeFileSync(join(folder, "yang.toml"), RULES.replace("set = [20,", "set = [120,"));
  await page.reload();
  const table = new Table(page);
  await expect(table.score).toBeVisible();
  await table.type("b1 y1 r1 +123");
  await expect(table.score).toHaveText("120");
});
