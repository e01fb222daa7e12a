import { join } from "node:path";
import type { Page } from "@playwright/test";
import { playOnBoard } from "../tests/chess/support.ts";
import { aim, isOn, measure, shown, sizes, test } from "./support/index.ts";
import { PLAYER, writeClubGames, writeDatabase } from "./support/inputs.ts";

const PLIES = 40;

const selected = (page: Page, count: number): Promise<void> =>
  shown(
    page.getByText(new RegExp(`^${count.toLocaleString("en").replace(",", ",?")} of .* selected`)),
  );

async function choose(page: Page, file: string, count: number): Promise<void> {
  await page.locator("input[type=file]").setInputFiles(file);
  await selected(page, count);
}

async function reviewAll(page: Page, count: number): Promise<void> {
  await page.getByRole("button", { name: /^Review( [\d,]+ games)?$/ }).click();
  const end = count === 1 ? "Annotated PGN" : "Dismiss";
  await shown(page.getByRole("button", { name: end }));
}

for (const { count, size, tag } of sizes(10_000, "games")) {
  const list = `Chess: list ${size}`;
  const filter = `Chess: find a player in ${size}`;
  const results = `Chess: results of a player in ${size}`;

  test(`list ${size}`, { tag: "@command" }, ({ command, folder }) => {
    const file = writeDatabase(folder, count);
    const ours = command.measure(list, "chess", "list", file);
    const oursOfOne = command.measure(filter, "chess", "list", file, "--player", PLAYER);
    command.measure(results, "chess", "results", file, "--player", PLAYER);
    const theirs = command.time("pgn-extract", "-r", file);
    const theirsOfOne = command.time("pgn-extract", `-Tp${PLAYER}`, file);
    const goal = { unit: "times as fast", atLeast: 2 };
    aim(`${list}, against \`pgn-extract -r\``, theirs.seconds / ours.seconds, goal);
    aim(`${filter}, against \`pgn-extract -Tp\``, theirsOfOne.seconds / oursOfOne.seconds, goal);
  });

  test(`list and filter ${size}`, { tag }, async ({ page, folder }) => {
    const file = writeDatabase(folder, count);
    await page.goto("./#/chess");
    await measure(list, () => choose(page, file, count));
    await measure(filter, async () => {
      await page.getByLabel("Player", { exact: true }).fill(PLAYER);
      await shown(page.getByText(/^[1-9][\d,]{0,4} of .* selected/));
    });
    await measure(results, async () => {
      await page.goto(`./#/chess/results?games=given&player=${PLAYER}`);
      await shown(page.getByRole("button", { name: "e4", exact: true }));
    });
  });
}

for (const { count, size, tag } of sizes(100, "games")) {
  const review = `Chess: review ${size} by the file's scores`;
  const trend = `Chess: trend among ${size}`;

  test(`review ${size} by their scores`, { tag: "@command" }, ({ command, folder }) => {
    command.measure(review, "chess", "review", writeClubGames(folder, count), "--evals=file");
    command.measure(trend, "chess", "trend", PLAYER);
    const copy = join(folder, "copy.sqlite");
    command.measure(`Store: save ${count.toLocaleString("en")} reviews`, "backup", copy);
    command.measure(
      `Store: restore ${count.toLocaleString("en")} reviews`,
      "restore",
      copy,
      "--replace",
    );
  });

  test(`review ${size} by their scores, and a trend`, { tag }, async ({ page, folder }) => {
    await page.goto("./#/chess");
    await choose(page, writeClubGames(folder, count), count);
    await page.getByRole("combobox", { name: /^Engine/ }).selectOption("file");
    await measure(review, () => reviewAll(page, count));
    await measure(trend, async () => {
      await page.goto(`./#/chess/trend?player=${PLAYER}`);
      await shown(page.locator(".stat-value"));
    });
  });
}

const BY_ENGINE = `Chess: review ${PLIES} plies with the default search`;

test("the default search", { tag: "@command" }, ({ command, folder }) => {
  command.measure(BY_ENGINE, "chess", "review", writeClubGames(folder, 1, PLIES));
});

test("a review with the default search", async ({ page, folder }) => {
  await page.goto("./#/chess");
  await choose(page, writeClubGames(folder, 1, PLIES), 1);
  await measure(BY_ENGINE, () => reviewAll(page, 1));
});

const BOARD = "Chess: first answer of the analysis board, during a batch";
const THINKING_MS = 1000;
const OPENING = { e2e4: "e4", e7e5: "e5", g1f3: "Nf3", b8c6: "Nc6", f1b5: "Bb5", a7a6: "a6" };

test("the analysis board during a batch", async ({ page, folder }, { project }) => {
  await page.goto("./#/chess");
  await choose(page, writeClubGames(folder, 10), 10);
  await page.getByRole("button", { name: "Review 10 games" }).click();
  await shown(page.getByRole("link", { name: /now \(provisional\)/ }));
  await page.goto("./#/chess/board");
  await shown(page.getByText(/^depth \d+$/));
  const waits = [];
  for (const [move, heading] of Object.entries(OPENING)) {
    await page.waitForTimeout(THINKING_MS);
    await playOnBoard(page, move, "white");
    const started = performance.now();
    const verdict = page.locator(".row", { has: page.getByRole("heading", { name: heading }) });
    const answer = (): Promise<void> => shown(verdict.filter({ hasText: /depth \d/ }));
    await (waits.length === 0 ? measure(BOARD, answer) : answer());
    waits.push((performance.now() - started) / 1000);
  }
  if (isOn("phone")) return;
  const figure = `Chess: that first answer on the ${project.name}, slowest of ${waits.length} moves`;
  aim(figure, Math.max(...waits), { unit: "s", atMost: 0.5 });
});
