/** Okey's two solvers: the live one against its yardstick, and that of a server's own rules. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Advice } from "../src/okey/types.gen.ts";
import { dealFirstHand, FLAT_SCORES, startSolve, useChests } from "../tests/okey/ownRules.ts";
import { program } from "../tests/support/server.ts";
import { aim, expect, measure, test } from "./support/index.ts";
import { shuffledDeck } from "./support/inputs.ts";

const BASELINE =
  process.env.HAKEM_BASELINE ?? join(import.meta.dirname, "../../../shared/okey/baseline.rs");
const POSITIONS = 30;
/** That leaves 15 in the deck, which is the largest live solve. */
const CARDS_GONE = 4;

function seconds(command: string, words: string[], input = ""): number {
  const started = performance.now();
  execFileSync(command, words, { input, stdio: "pipe" });
  return (performance.now() - started) / 1000;
}

interface Position {
  hand: string[];
  gone: string[];
  score: number;
}

function adviseWords({ hand, gone, score }: Position): string[] {
  const past = gone.length > 0 ? ["--gone", ...gone] : [];
  return ["okey", "advise", "--json", "--hand", ...hand, ...past, "--score", String(score)];
}

const afterRandomDiscards = (deck: string[]): Position => ({
  hand: deck.slice(0, 5),
  gone: deck.slice(5, 5 + CARDS_GONE),
  score: 0,
});

/** Makes the best of the moves that leave no fewer than 15 cards in the deck. */
function afterAdvice(deck: string[]): Position {
  const at: Position = { hand: deck.splice(0, 5), gone: [], score: 0 };
  while (at.gone.length < CARDS_GONE) {
    const { moves }: Advice = JSON.parse(String(execFileSync(program, adviseWords(at))));
    const move = moves.find(({ cards }) => at.gone.length + cards.length <= CARDS_GONE);
    if (!move) throw new Error("no discard was advised");
    const kept = at.hand.filter((card) => !move.cards.includes(card));
    at.hand = [...kept, ...deck.splice(0, move.cards.length)];
    at.gone.push(...move.cards);
    at.score += move.gain;
  }
  return at;
}

for (const [play, reach] of [
  ["best play", afterAdvice],
  ["random discards", afterRandomDiscards],
] as const) {
  test(`the live solver after ${play}`, { tag: "@command" }, ({ folder }) => {
    test.skip(!existsSync(BASELINE), `The yardstick is not at ${BASELINE}; set HAKEM_BASELINE.`);
    const baseline = join(folder, "baseline");
    const options = ["--edition=2021", "-O", "-Ctarget-cpu=native"];
    execFileSync("rustc", [...options, BASELINE, "-o", baseline]);
    const total = { baseline: 0, ranking: 0, full: 0 };
    for (let game = 0; game < POSITIONS; game++) {
      const at = reach(shuffledDeck(game));
      total.baseline += seconds(baseline, [], `${at.hand} ${at.gone} ${at.score}\n`);
      total.ranking += seconds(program, [...adviseWords(at), "--ranking-only"]);
      total.full += seconds(program, adviseWords(at));
    }
    const against = `after ${play}, against \`baseline.rs\``;
    const unit = "times as fast";
    aim(`Okey: live ranking ${against}`, total.baseline / total.ranking, { unit, atLeast: 13 });
    aim(`Okey: live full advice ${against}`, total.baseline / total.full, { unit, atLeast: 3.5 });
  });
}

test("solving flat-100's scores with chests at 300 and 400", { tag: ["@site", "@large"] }, async ({
  page,
}) => {
  await useChests(page, ["0_0_bronze", "300_1_silver", "400_3_gold"], FLAT_SCORES);
  const work = "Okey: solve the ranking of other rules";
  const cost = await measure(work, async () => {
    await startSolve(page);
    await dealFirstHand(page);
    const progress = page.getByRole("progressbar", { name: /Solving/ });
    await expect(progress).toBeVisible();
    await progress.waitFor({ state: "hidden", timeout: 0 });
  });
  await page.reload();
  await expect(page.getByText("Exact ranking", { exact: true })).toBeVisible();
  aim(`${work} on the site, time`, cost.seconds, { unit: "s", atMost: 600 });
  aim(`${work} on the site, memory`, cost.megabytes, { unit: "MB", atMost: 1500 });
});
