/** The time from the key that completes a hand to the frame that shows its ranking. */
import { Table } from "../tests/okey/table.ts";
import { aim, test } from "./support/index.ts";
import { shuffledDeck } from "./support/inputs.ts";

const GAMES = 16;
/** After these, every answer is a look-up. */
const CARDS_DRAWN = 13;
/** A practised player, who takes the advice at a glance. In milliseconds. */
const PACE = { betweenKeys: 120, beforeCard: 280, beforeMove: 400 };

declare global {
  interface Window {
    waits: number[];
  }
}

function recordWaits(): void {
  window.waits = [];
  let lastKey = 0;
  let wasShown = false;
  addEventListener("keydown", (event) => (lastKey = event.timeStamp), true);
  new MutationObserver(() => {
    const isShown = document.querySelector("[data-testid=ranking]") !== null;
    const since = lastKey;
    if (isShown && !wasShown)
      requestAnimationFrame(() => window.waits.push(performance.now() - since));
    wasShown = isShown;
  }).observe(document, { childList: true, subtree: true });
}

async function play(table: Table, deck: string[]): Promise<void> {
  const pause = (ms: number): Promise<void> => table.page.waitForTimeout(ms);
  let missing = 5;
  while (deck.length >= missing) {
    for (const [colour = "", number = ""] of deck.splice(0, missing)) {
      await pause(PACE.beforeCard);
      await table.press(colour);
      await pause(PACE.betweenKeys);
      await table.press(number);
    }
    missing = (await table.moves.first().getAttribute("data-move"))?.split(" ").length ?? 0;
    await pause(PACE.beforeMove);
    await table.step(() => table.press("Enter"));
  }
  await table.page.getByRole("button", { name: "Abandon" }).click();
  await table.press("n");
}

test("the ranking at a human pace", { tag: "@site" }, async ({ page }, { project }) => {
  await page.addInitScript(recordWaits);
  const table = await Table.open(page);
  for (let game = 0; game < GAMES; game++)
    await play(table, shuffledDeck(game).slice(0, CARDS_DRAWN));

  const waits = (await page.evaluate(() => window.waits)).toSorted((one, other) => one - other);
  const late = waits[Math.ceil(0.95 * waits.length) - 1] ?? Number.NaN;
  const figure = `Okey: from the last card to the ranking on the ${project.name}, in 95% of ${waits.length} hands`;
  aim(figure, late, { unit: "ms", atMost: 300 });
});
