import { statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { address, CLIENT_SEED, SERVER_SEED } from "../tests/fair/seeds.ts";
import { aim, expect, isOn, measure, shown, sizes, test, until } from "./support/index.ts";
import { writeBets } from "./support/inputs.ts";
import { megabytes } from "./support/processes.ts";

const SEEDS = ["--server-seed", SERVER_SEED, "--client-seed", CLIENT_SEED];

/** Waits until so many of the history's bets have been held against their seeds. */
function checked(page: Page, bets: number): Promise<void> {
  const text = page.getByText(`Bets checked: ${bets.toLocaleString("en")} of`);
  return until(async () => (await text.count()) > 0);
}

for (const { count, size, tag } of sizes(90_000, "bets")) {
  const audit = `Fair: audit ${size}`;
  const withSeeds = 0.9 * count;

  test(`audit ${size} with their seeds`, { tag: "@command" }, ({ command, folder }) => {
    const { seeds } = writeBets(folder, count);
    command.measure(audit, "fair", "audit", join(folder, "bets"), "--seeds", seeds);
  });

  test(`audit, reopen, save and restore ${size}`, { tag }, async ({ page, folder }) => {
    const { archives, seeds, withheld } = writeBets(folder, count);
    await page.goto("./#/fair/audit");
    // The page asks for seeds once it has bets.
    const drop = page.locator(".file-drop input").first();
    await drop.setInputFiles(archives.slice(0, 1));
    await checked(page, 0);
    await page.getByLabel("Add seeds from a file").setInputFiles(seeds);
    await expect(page.getByLabel("Revealed server seeds")).not.toBeEmpty();
    await page.locator("summary", { hasText: "Your files" }).click();
    await page.waitForTimeout(1000);
    const first = await measure(audit, async () => {
      await drop.setInputFiles(archives.slice(1));
      await checked(page, withSeeds);
    });
    const again = await measure(`Fair: reopen ${size}`, async () => {
      await page.reload();
      await checked(page, withSeeds);
    });
    const list = page.getByLabel("Revealed server seeds");
    if (await list.isHidden()) await page.locator("summary", { hasText: "Your seeds" }).click();
    await measure(`Fair: paste a seed into ${size}`, async () => {
      await list.fill(`${await list.inputValue()}${withheld}\n`);
      await list.blur();
      await checked(page, withSeeds + 1000);
    });

    if (isOn("site") && tag.length === 0) {
      aim(`${audit} on the site`, first.cpuSeconds, { unit: "CPU s", atMost: 2 });
      aim(`Fair: reopen ${size} on the site`, again.cpuSeconds, { unit: "CPU s", atMost: 1 });
    }
    const before = megabytes();
    const download = page.waitForEvent("download");
    const saving = await measure(`Store: save ${size}`, async () => {
      await page.getByRole("button", { name: "Save my data" }).last().click();
      await (await download).path();
    });
    const file = statSync(await (await download).path()).size / 1e6;
    const share = (saving.megabytes - before) / file;
    if (isOn("site"))
      aim(`Store: further memory to save ${size}`, share, { unit: "times the file", atMost: 1 });
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Restore a copy" }).click();
    await measure(`Store: restore ${size}`, async () => {
      await (await chooser).setFiles(await (await download).path());
      const reloaded = page.waitForEvent("load");
      await page.getByRole("button", { name: "Replace everything" }).click();
      await reloaded;
    });
  });
}

for (const { count, size, tag } of sizes(1_000_000, "nonces")) {
  const replay = `Fair: replay ${size}`;
  const nonces = `1..${count}`;

  test(`replay ${size} of limbo`, { tag: "@command" }, ({ command }) => {
    command.measure(
      replay,
      "fair",
      "replay",
      "limbo",
      ...SEEDS,
      "--nonces",
      nonces,
      "--at-least=10000",
    );
  });

  test(`replay ${size}`, { tag }, async ({ page }) => {
    await page.goto(address("replay", { game: "limbo", nonces: "1..10", at_least: "10000" }));
    const replayed = page.locator(".stat-value").filter({ hasText: count.toLocaleString("en") });
    await shown(page.locator(".stat-value"));
    await page.getByLabel("Nonces").fill(nonces);
    await measure(replay, async () => {
      await page.getByRole("button", { name: "Replay" }).click();
      await shown(replayed);
      await expect(page.getByRole("button", { name: "Stop" })).toHaveCount(0);
    });
  });
}

const VERIFY = "Fair: try every scheme on one bet";

test("every scheme", { tag: "@command" }, ({ command }) => {
  command.measure(VERIFY, "fair", "verify", "dice", ...SEEDS, "--nonce=1", "--result=71.50");
});

test("a roll against every scheme", async ({ page }) => {
  await page.goto(address("verify", { game: "dice", nonce: "1" }));
  await shown(page.getByTestId("fair-result"));
  await page.getByLabel("Result that you saw").fill("11.37");
  await expect(page.getByTestId("fair-result")).toBeHidden();
  await measure(VERIFY, async () => {
    await page.getByRole("button", { name: "Verify" }).click();
    await shown(page.getByTestId("fair-result"));
  });
});
