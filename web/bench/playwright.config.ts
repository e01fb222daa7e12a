import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";
import type { BenchOptions } from "./support/index.ts";

export default defineConfig<BenchOptions>({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  timeout: 30 * 60_000,
  expect: { timeout: 10 * 60_000 },
  workers: 1,
  reporter: [["line"], ["./support/tables.ts"]],
  projects: [
    { name: "command", grep: /@command/ },
    { name: "program", grepInvert: /@command|@site/ },
    { name: "site", grepInvert: /@command/, use: { host: "site" } },
    {
      name: "phone",
      grepInvert: /@command|@large/,
      use: { host: "site", slowdown: 4, viewport: { width: 380, height: 740 } },
    },
  ],
  use: { ...tests.use, actionTimeout: 5 * 60_000, viewport: { width: 1366, height: 650 } },
});
