import { createHash } from "node:crypto";
import { paste, SCHOLARS_MATE } from "../chess/support.ts";
import { Table } from "../okey/table.ts";
import { chooseLanguage, expect, expectPresentable, test } from "../support/index.ts";
import type { SiteHost } from "../support/site.ts";
import { dealFirstHand, expectFirstAdvice, expectInstalled } from "./support.ts";

const hashOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 12);

/** Puts a version with another page on the host. From then on the old page's files are gone. */
function publishNewVersion(site: SiteHost, oldPage: string): void {
  const newPage = oldPage.replace("<html ", "<html data-version='new' ");
  site.alter = (path, content) => {
    if (path === "index.html") return Buffer.from(newPage);
    if (path !== "service-worker.js") return path.startsWith("assets/") ? undefined : content;
    return Buffer.from(String(content).replaceAll(hashOf(oldPage), hashOf(newPage)));
  };
}

test.describe("the site", { tag: "@site" }, () => {
  test("fetches little for a first hand, and resumes it with no server", async ({ page, site }) => {
    const table = await dealFirstHand(page);
    await expectInstalled(page);
    expect(site.served.filter((path) => path.startsWith("engine/"))).toEqual([]);
    expect(site.served.filter((path) => path.startsWith("books/")).length).toBeLessThan(200);
    expect(site.served.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
    await expectPresentable(page, "site");

    await site.kill();
    await page.reload();
    await expectFirstAdvice(table);
  });

  test("is kept for offline use at one click, with the book in use alone", async ({
    page,
    site,
  }) => {
    await Table.open(page);
    await page.getByRole("button", { name: /^Keep for offline use \(\d+ MB\)/ }).click();
    await expect(page.getByText(/^hakem works offline.*“official”/)).toBeVisible({
      timeout: 200_000,
    });
    const books = site.served.flatMap((path) => /^books\/(\w+)/.exec(path)?.[1] ?? []);
    expect(new Set(books).size).toBe(1);
    await page.getByRole("link", { name: "Rules", exact: true }).click();
    await page.getByLabel("Rule set").selectOption("flat-100");
    await expectInstalled(page);
    await page.getByLabel("Rule set").selectOption("official");
    await expect(page.getByText(/^hakem works offline/)).toBeVisible();

    await site.kill();
    await chooseLanguage(page, "Polski");
    await expect(page.getByRole("link", { name: "Szachy" })).toBeVisible();
    await chooseLanguage(page, "English");
    await dealFirstHand(page);
    await paste(page, SCHOLARS_MATE);
    await page.getByRole("button", { name: "Review", exact: true }).click();
    await expect(page.getByText(/Stockfish 19/).first()).toBeAttached();
    await expect(page).toHaveURL(/review\/\d+/);
  });

  test("is updated only when the player asks, and keeps the game", async ({ page, site }) => {
    const table = await dealFirstHand(page);
    await expectInstalled(page);
    publishNewVersion(site, await (await fetch(site.address)).text());
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect(page.getByText(/^A new version of hakem is ready/)).toBeVisible();

    await table.step(() => table.press("Enter"));
    await page.getByRole("link", { name: "Fairness" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
    await expect(page.locator("html")).not.toHaveAttribute("data-version");

    const other = await page.context().newPage();
    await Table.open(other);
    await page.getByRole("button", { name: "Update now" }).click();
    await expect(page.getByText("Close hakem's other tabs first.")).toBeVisible();
    await other.close();
    await page.getByRole("link", { name: "Okey", exact: true }).click();
    await page.getByRole("button", { name: "Update now" }).click();
    await expect(page.locator("html")).toHaveAttribute("data-version", "new");
    await expect(table.score).toHaveText("90");
  });

  test("says that it is too new for an old browser", async ({ page }) => {
    await page.addInitScript(() => {
      WebAssembly.validate = () => false;
    });
    await page.goto("./");
    await expect(page.locator("body")).toHaveText(/This browser is too old for hakem/);
    await expect(page.getByRole("navigation")).toHaveCount(0);
  });
});

test.describe("the site in German", { tag: "@site" }, () => {
  test.use({ locale: "de-DE" });

  test("keeps that language alone for offline use, through an update too", async ({
    page,
    site,
  }) => {
    await Table.open(page);
    await expect(page.getByRole("button", { name: /^Offline verfügbar machen/ })).toBeVisible();
    const languages = (): string[] =>
      site.served.flatMap((path) => /language-(\w+)-/.exec(path)?.[1] ?? []);
    expect(new Set(languages())).toEqual(new Set(["de"]));

    const old = site.served.find((path) => path.includes("language-de-")) ?? "";
    const oldText = await (await fetch(site.address + old)).text();
    const newText = oldText.replace("Schach", "Königsspiel");
    site.alter = (path, content) =>
      path === old
        ? Buffer.from(newText)
        : path === "service-worker.js"
          ? Buffer.from(String(content).replaceAll(hashOf(oldText), hashOf(newText)))
          : content;
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    const update = page.getByRole("button", { name: "Jetzt aktualisieren" });
    await expect(update).toBeVisible();
    await site.kill();
    await update.click();
    await expect(page.getByRole("link", { name: "Königsspiel" })).toBeVisible();
    expect(new Set(languages())).toEqual(new Set(["de"]));
  });
});

test.describe("where service workers are blocked", { tag: "@site" }, () => {
  test.use({ serviceWorkers: "block" });

  test("the site works, and says that it cannot offline", async ({ page }) => {
    const table = await dealFirstHand(page);
    await expect(page.getByText("This browser does not let hakem work offline.")).toBeVisible();
    await page.reload();
    await expectFirstAdvice(table);
  });
});
