import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.ts";
import type { Options } from "./tests/support/index.ts";

export default defineConfig<Options>({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  forbidOnly: true,
  // The stand-in for the chess services has a fixed port, which both hosts would want at once.
  workers: 1,
  reporter: "list",
  // A test that passes only at its second try is listed as flaky, and should be mended.
  retries: 1,
  // Generous, so that a busy machine slows the tests down without failing them.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: "program", use: { host: "program" }, grepInvert: /@site/ },
    { name: "site", use: { host: "site" }, grepInvert: /@program/ },
  ],
  use: { launchOptions, locale: "en-GB", actionTimeout: 60_000, reducedMotion: "reduce" },
});
