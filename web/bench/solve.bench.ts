/** Okey's two solvers: the live one against its yardstick, and that of a server's own rules. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { dealFirstHand, FLAT_SCORES, startSolve, useChests } from "../tests/okey/ownRules.ts";
import { program } from "../tests/support/server.ts";
import { aim, expect, measure, test } from "./support/index.ts";
import { shuffledDeck } from "./support/inputs.ts";

const BASELINE =
  process.env.HAKEM_BASELINE ?? join(import.meta.dirname, "../../../shared/okey/baseline.rs");
const POSITIONS = 12;

function seconds(command: string, words: string[], input = ""): number {
  const started = performance.now();
  execFileSync(command, words, { input, stdio: "pipe" });
  return (performance.now() - started) / 1000;
}

test("the live solver, with 15 cards in the deck", { tag: "@command" }, ({ folder }) => {
  test.skip(!existsSync(BASELINE), `The yardstick is not at ${BASELINE}; set HAKEM_BASELINE.`);
  const baseline = join(folder, "baseline");
  execFileSync("rustc", ["--edition=2021", "-O", "-Ctarget-cpu=native", BASELINE, "-o", baseline]);
  const total = { baseline: 0, ranking: 0, full: 0 };
  for (let game = 0; game < POSITIONS; game++) {
    const deck = shuffledDeck(game);
    const [hand, gone] = [deck.slice(0, 5), deck.slice(5, 9)];
    const advise = ["okey", "advise", "--json", "--hand", ...hand, "--gone", ...gone];
    total.baseline += seconds(baseline, [], `${hand} ${gone} 0\n`);
    total.ranking += seconds(program, [...advise, "--ranking-only"]);
    total.full += seconds(program, advise);
  }
  const unit = "times as fast";
  aim("Okey: live ranking, against `baseline.rs`", total.baseline / total.ranking, {
    unit,
    atLeast: 13,
  });
  aim("Okey: live full advice, against `baseline.rs`", total.baseline / total.full, {
    unit,
    atLeast: 3.5,
  });
});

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
