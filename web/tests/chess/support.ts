import type { Page } from "@playwright/test";
import { expect } from "../support/index.ts";

/** Black's third move allows mate in one. */
export const SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

/** Morphy's game at the Paris opera, 1858. */
export const OPERA_GAME = `1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7
8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6
15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0`;

export function pgn(tags: Record<string, string>, moves: string): string {
  const lines = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${lines.join("")}\n${moves}\n\n`;
}

export async function paste(page: Page, text: string, depth = "6"): Promise<void> {
  await page.goto("./#/chess");
  await page.getByLabel("Paste PGN").fill(text);
  await page.getByRole("combobox", { name: /^Depth/ }).selectOption(depth);
}

export async function review(page: Page, text: string): Promise<void> {
  await paste(page, text);
  await page.getByRole("button", { name: "Review", exact: true }).click();
  // Only the stored review has this button, and it takes the place of any shown before it.
  await expect(page.getByRole("button", { name: "Annotated PGN" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Positions to learn from" })).toBeVisible();
}

/** Clicks two squares, such as `g7g6`, on a board that has `bottom` at the bottom. */
export async function playOnBoard(
  page: Page,
  move: string,
  bottom: "white" | "black",
): Promise<void> {
  const board = page.locator("cg-board");
  const size = ((await board.boundingBox())?.width ?? 0) / 8;
  for (const square of [move.slice(0, 2), move.slice(2)]) {
    const [file, rank] = [square.charCodeAt(0) - "a".charCodeAt(0), Number(square[1]) - 1];
    const [column, row] = bottom === "white" ? [file, 7 - rank] : [7 - file, rank];
    await board.click({ position: { x: (column + 0.5) * size, y: (row + 0.5) * size } });
  }
}
