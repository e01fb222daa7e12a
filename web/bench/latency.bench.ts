/**
 * The time from the key that completes a hand to the frame that shows its ranking, in a real
 * browser. Every game is played twice: at a human pace, and with no pause, which leaves no time to
 * solve ahead. Games stop where every later answer is a look-up.
 */
import { Table } from "../tests/okey/table.ts";
import { test } from "../tests/support/index.ts";
import { shuffled } from "./decks.ts";

const GAMES = Number(process.env.HAKEM_GAMES ?? 20);
const CARDS_DRAWN = 13;
const TARGET_MS = 300;

/** A practised player, who takes the advice at a glance. */
const HUMAN = { betweenKeys: 120, beforeCard: 280, beforeMove: 400 };
const NO_PAUSE = { betweenKeys: 0, beforeCard: 0, beforeMove: 0 };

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

async function play(table: Table, deck: string[], pace: typeof HUMAN): Promise<void> {
  const pause = (ms: number): Promise<void> => table.page.waitForTimeout(ms);
  let missing = 5;
  while (deck.length >= missing) {
    for (const [colour = "", number = ""] of deck.splice(0, missing)) {
      await pause(pace.beforeCard);
      await table.press(colour);
      await pause(pace.betweenKeys);
      await table.press(number);
    }
    missing = (await table.moves.first().getAttribute("data-move"))?.split(" ").length ?? 0;
    await pause(pace.beforeMove);
    await table.step(() => table.press("Enter"));
  }
  await table.page.getByRole("button", { name: "Abandon" }).click();
  await table.press("n");
}

for (const [name, pace] of Object.entries({ "human pace": HUMAN, "no pause": NO_PAUSE })) {
  test(name, async ({ page }) => {
    await page.addInitScript(recordWaits);
    const table = await Table.open(page);
    for (let game = 0; game < GAMES; game++)
      await play(table, shuffled(game).slice(0, CARDS_DRAWN), pace);

    const waits = (await page.evaluate(() => window.waits)).toSorted((a, b) => a - b);
    const at = (share: number): string =>
      `${waits[Math.ceil(share * waits.length) - 1]?.toFixed()} ms`;
    const late = waits.filter((wait) => wait > TARGET_MS).length;
    console.log(`${name}: median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`);
    console.log(`${late} of ${waits.length} hands took over ${TARGET_MS} ms`);
  });
}
