import type { Page } from "@playwright/test";
import { expect, expectPresentable, switchLanguage, test } from "../support/index.ts";
import { DECK, Table } from "./table.ts";

const IMPLIED = "The next card confirms the move";

async function openSmallWindow(page: Page, button: string): Promise<Table> {
  const opened = page.context().waitForEvent("page");
  await page.getByRole("button", { name: button }).click();
  return new Table(await opened);
}

function withoutWindowsOnTop(): void {
  Object.defineProperty(window, "documentPictureInPicture", { value: undefined });
}

test("the reason marks its cards, and any move can be asked about", { tag: "@both" }, async ({
  page,
}) => {
  const table = await Table.open(page);
  const why = page.locator(".reasoning").getByTestId("why");
  const marked = (selector: string, name: string): Promise<(string | null)[]> =>
    page.locator(selector).evaluateAll((all, name) => all.map((it) => it.getAttribute(name)), name);
  await table.type("b6 b7 y8 r1 y2");
  await expect(why).toHaveText(
    "Keep blue 6 and 7 for the blue 5 or 8 (90 to 100 points). " +
      "Gold: 13%, against 9% if you play blue 6 + blue 7 + yellow 8 for 60 points.",
  );
  expect(await marked("[data-kept]", "data-slot")).toEqual(["b6", "b7"]);
  expect(await marked("[data-wanted]", "data-card")).toEqual(["b5", "b8"]);

  const row = page.locator('[data-move="y8"]');
  await row.getByRole("button", { name: "Why not this?" }).click();
  await expect(row).toContainText("if you discard the yellow 8.");
  expect(await marked("[data-kept]", "data-slot")).toContain("y8");
  await expect(table.moves.first()).toHaveAttribute("aria-current", "true");
  await expectPresentable(page, "why-not");

  await expect(page.getByText("Reward", { exact: true })).toBeHidden();
  await page.getByText("Details").first().click();
  await expect(page.getByText("Reward", { exact: true })).toBeVisible();
  await switchLanguage(page);
  await expect(why).toContainText("Mavi 6 ve 7 elde kalsın");
  await table.press("ArrowDown");
  await expect(why).toContainText("sarı 2 atarsanız");
});

test("each card of the deck says what it would do to the chances", async ({ page }) => {
  const table = await Table.open(page);
  await table.type("b6 b7 y8 r1 y2");
  await expect(page.locator(".card-grid small")).toHaveCount(19);
  await page.getByRole("button", { name: "Gold", exact: true }).click();
  const shown = await table.inGrid("b8").locator(".good").innerText();
  await expectPresentable(page, "next-cards");
  await table.step(() => table.press("Enter"));
  await table.type("b8");
  await expect(table.moves.first()).toContainText(`Gold ${shown}`);
});

test("a certain chest has a plan, and End takes it with no more typing", async ({ page }) => {
  const table = await Table.open(page);
  await table.type("b6 b7 b8 +123 y6 y7 y8 +123 r6 r7 r8 +123 b1 y1");
  await expect(page.getByTestId("plan")).toContainText(
    /^Gold is certain: collect .+, discard the rest/,
  );
  await expectPresentable(page, "plan");
  await table.type("-1");
  await table.press("End");
  await expect(table.score).toHaveText("400+");
  await expect(table.result).toContainText("Gold chest");
  await expect(page.getByTestId("tonight")).toContainText(/Gold 1\s*0.1 expected/);
});

test("with the option, cards alone play a game and begin the next", async ({ page }) => {
  const table = await Table.open(page);
  await page.getByLabel(IMPLIED).check();
  const deck = [...DECK];
  while (!(await table.result.isVisible())) {
    const isFull = !(await table.slots()).includes("..");
    if (isFull || deck.length === 0) await expect(table.moves.first()).toBeVisible();
    const [card, count] = [deck.shift(), deck.length];
    await table.step(() => (card ? table.type(card) : table.press("Enter")));
    if (card) await expect(page.locator(".card-grid .deck")).toHaveCount(count);
  }
  await expect(table.score).toHaveText("360");
  await table.inGrid("r1").click();
  await table.expectSlots("r1 .. .. .. ..");
});

test("a card that is refused implies no move, nor does one without the option", async ({
  page,
}) => {
  const table = await Table.open(page);
  await table.type("b8 y8 r8 b6 y6");
  await expect(table.moves).toHaveCount(6);
  await table.type("r1");
  await expect(page.getByRole("alert")).toContainText("The hand is full");
  await page.getByLabel(IMPLIED).check();
  await table.type("b6");
  await expect(page.getByText("The blue 6 was entered before.")).toBeVisible();
  await table.expectSlots("b8 y8 r8 b6 y6");
  await table.type("r1 r2");
  await table.expectSlots("r1 r2 .. b6 y6");
});

test("the window on top follows the game from any page, and takes keys", async ({ page }) => {
  const table = await Table.open(page);
  await table.type("b8 y8 r8 b6");
  const felt = await page
    .locator(".play-area")
    .evaluate((area) => getComputedStyle(area).backgroundColor);
  const small = await openSmallWindow(page, "Keep on top");
  expect(await page.evaluate("documentPictureInPicture.window !== null")).toBe(true);
  await page.getByRole("link", { name: "History" }).click();
  await small.expectSlots("b8 y8 r8 b6 ..");
  await small.type("y6");
  await expect(small.page.getByTestId("chances")).toContainText("Gold 33%");
  await expect(small.page.locator(".play-area")).toHaveCSS("background-color", felt);
  await small.press("Enter");
  await page.getByRole("link", { name: "Assistant" }).click();
  await expect(table.score).toHaveText("90");
});

test("without such windows a pop-up serves, and a blocked one is said", async ({ page }) => {
  await page.addInitScript(withoutWindowsOnTop);
  const table = await Table.open(page);
  const small = await openSmallWindow(page, "Small window");
  await table.type("b6 b7 y8 r1 y2");
  await expect(small.page.getByTestId("why")).toBeInViewport({ ratio: 1 });
  await expect(small.page.getByTestId("chances")).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Small window" }).click();
  await expect.poll(() => small.page.isClosed()).toBe(true);

  await page.evaluate(() => {
    window.open = () => null;
  });
  await page.getByRole("button", { name: "Small window" }).click();
  await expect(page.getByText("Allow pop-ups")).toBeVisible();
});

test("on a low screen the table, its tools and a refusal are in view", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const table = await Table.open(page);
  await table.type("b6 b7 y8 r1 y2");
  await expect(page.getByTestId("why")).toBeVisible();
  await expect(page.getByRole("button", { name: "Undo" })).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 380, height: 400 });
  await table.type("b6");
  await expect(page.getByRole("button", { name: "was a typo" })).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 380, height: 700 }, hasTouch: true, isMobile: true });

  test("cards and moves are tapped with no scrolling", async ({ page }) => {
    const table = await Table.open(page);
    await expect(page.getByRole("heading", { name: /Metin2/ })).toBeInViewport();
    await expect(page.locator(".card-grid small")).toHaveCount(0);
    for (const card of ["b6", "b7", "y8", "r1", "y2"]) await table.inGrid(card).tap();
    await expect(page.getByTestId("why")).toBeInViewport({ ratio: 1 });
    await expect(table.inGrid("r8")).toBeInViewport({ ratio: 1 });
    await table.inHand("y2").tap();
    await page.getByRole("button", { name: "Discard it" }).tap();
    await table.expectSlots("b6 b7 y8 r1 ..");
    await table.inGrid("b8").tap();
    await table.expectSlots("b6 b7 y8 r1 b8");
    await expect(table.moves.first()).toHaveAttribute("data-move", "b6 b7 b8");
    await table.prompt.getByRole("button").tap();
    await expect(table.score).toHaveText("100");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.getByRole("button", { name: "Ceiling" }).tap();
    await expect(page.getByText("The highest final score")).toBeVisible();
    await expectPresentable(page, "phone");
  });
});
