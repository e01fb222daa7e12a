import { expect, expectPresentable, switchLanguage, test } from "../support/index.ts";
import { address, CLIENT_SEED, HASH, SERVER_SEED } from "./seeds.ts";

test("a typed bet is verified with its working, and no seed is in a request's address", async ({
  page,
}) => {
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto("/#/fair");
  await page.getByLabel("Server seed").fill(SERVER_SEED);
  await page.getByLabel("Client seed").fill(CLIENT_SEED);
  await page.getByLabel("Hash shown before play").fill(HASH);
  await page.getByRole("button", { name: "Verify" }).click();

  await expect(page.getByTestId("fair-result")).toHaveText("71.50");
  await expect(page.getByTestId("fair-hash")).toHaveAttribute("data-status", "match");
  await expect(page.getByRole("region", { name: "Steps" })).toContainText("b708ca58");
  expect(addresses.filter((url) => url.includes(SERVER_SEED))).toEqual([]);

  await page.getByRole("combobox", { name: "Game" }).selectOption("plinko");
  await expect(page.getByTestId("fair-result")).toBeHidden();
  await page.getByLabel("Rows").selectOption("8");
  await page.getByLabel("Risk").selectOption("high");
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.getByText("RRLRRRRR: bucket 7")).toBeVisible();
  await expect(page.getByText("Payout: 4.00×")).toBeVisible();
  await expectPresentable(page, "fair-plinko");

  await page.goBack();
  await expect(page.getByTestId("fair-result")).toHaveText("71.50");
});

test("boards mark what was drawn and what was picked", async ({ page }) => {
  await page.goto(address("verify", { game: "mines", mines: "1", selected: "0 1", nonce: "1" }));
  await expect(page.locator(".fair-board span").nth(17)).toHaveClass(/drawn/);
  await expect(page.locator(".fair-board .selected")).toHaveText(["0", "1"]);
  await expectPresentable(page, "fair-mines");

  await page.goto(address("verify", { game: "keno", selected: "29 1", risk: "low", nonce: "1" }));
  await expect(page.locator(".fair-board .drawn")).toHaveCount(10);
  await expect(page.locator(".fair-board .drawn.selected")).toHaveText("29");
  const firstStep = page.getByRole("region", { name: "Steps" }).locator("tbody tr").first();
  await expect(firstStep.locator("td").last()).toHaveText("29");
  await expectPresentable(page, "fair-keno");
});

test("every game has a name and draws its result", async ({ page }) => {
  await page.goto(address("verify", { game: "dice", nonce: "1" }));
  const menu = page.getByRole("combobox", { name: "Game" });
  await expect(menu.getByRole("option")).toHaveCount(22);
  for (const name of await menu.getByRole("option").allTextContents()) {
    expect(name).toMatch(/^[A-Z]/);
    await menu.selectOption({ label: name });
    await page.getByRole("button", { name: "Verify" }).click();
    await expect(page.getByRole("heading", { name: `${name}, nonce 1` })).toBeVisible();
    await expect(page.getByTestId("fair-result")).not.toBeEmpty();
  }
});

test("limbo names its formula and shows the others where they differ", async ({ page }) => {
  await page.goto(address("verify", { game: "limbo", nonce: "1942124" }));
  await expect(page.getByTestId("fair-result").locator("p")).toHaveText([
    "3,321,888.76×",
    "Formula: live (real bets)",
    "as published: 3,940,702.15×",
    "of 2020: 3,807,692.30×",
  ]);

  await page.getByLabel("Result that you saw").fill("3940702.15");
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.getByText("comes out by another formula")).toBeVisible();
  await expect(page.getByRole("link", { name: "Find the nonce that fits" })).toBeHidden();
});

test("a link verifies an Okey deal", async ({ page }) => {
  await page.goto(address("", { game: "okey", nonce: "1", hash: HASH }));
  const cards = page.getByTestId("fair-deck").getByRole("listitem");
  await expect(cards).toHaveCount(24);
  await expect(cards.first()).toHaveAttribute("data-card", "r2");
  await expect(page.getByTestId("fair-hash")).toHaveAttribute("data-status", "match");
  await expectPresentable(page, "fair-okey");
});

test("mistakes are explained in both languages, and typed text stays text", async ({ page }) => {
  await page.goto(address("verify", { game: "dice", nonce: "1", server_seed: HASH, hash: HASH }));
  await expect(page.getByRole("alert")).toContainText("This is the hash, not the seed");
  await switchLanguage(page);
  await expect(page.getByRole("alert")).toContainText("tohumun kendisi değil");
  await switchLanguage(page);

  const markup = " <b>bold</b>";
  await page.goto(address("verify", { game: "dice", nonce: "1", client_seed: markup, hash: "0x" }));
  await expect(page.getByText("The client seed has spaces")).toBeVisible();
  await expect(page.getByTestId("fair-hash")).toHaveAttribute("data-status", "not_checked");
  await expect(page.getByText(`${markup}:1:0`)).toBeVisible();
});

test("a result with the wrong nonce leads to the right one", async ({ page }) => {
  const result = "29 36 12 40 23 38 21 24 14 17";
  await page.goto(address("verify", { game: "keno", nonce: "2", result }));
  const search = page.getByRole("link", { name: "Find the nonce that fits" });
  // A million nonces take too long in a build without optimisation.
  await page.goto(`/${(await search.getAttribute("href"))?.replace("1000000", "2000")}`);
  await page.getByRole("region", { name: "Matching bets" }).getByRole("link").click();
  await expect(page.getByRole("heading", { name: "Keno, nonce 1" })).toBeVisible();
});

test("a replay counts, tests the distribution, and can be stopped", async ({ page }) => {
  await page.goto(address("replay", { game: "limbo", nonces: "1..20000", at_least: "3000" }));
  const list = page.getByRole("region", { name: "Matching bets" });
  await expect(list.getByRole("link")).toHaveText(["1108", "18330"]);
  await expect(page.getByText("on 10 degrees of freedom")).toBeVisible();
  await expectPresentable(page, "fair-replay");

  await page.getByLabel("Nonces").fill("1..99999999999");
  await page.getByRole("button", { name: "Replay" }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("heading", { name: "What a replay does" })).toBeVisible();
});

test("a crash round is recomputed with the rounds before it", async ({ page }) => {
  await page.goto("/#/fair/crash");
  const hash = "b4e7b335045da0a2666145980d03ed440a2e150e5369c72c7e6e24aeeb95f791";
  await page.getByLabel("Round hash").fill(hash);
  await page.getByLabel("Anchor").clear();
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.getByTestId("fair-result")).toHaveText("2.56×");
  await expect(page.getByRole("region", { name: "Earlier rounds" }).locator("code")).toHaveCount(
    19,
  );
  await expectPresentable(page, "fair-crash");
});
