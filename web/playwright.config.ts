import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  forbidOnly: true,
  reporter: "list",
  // Generous, so that a busy machine slows the tests down without failing them.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, locale: "en-GB", actionTimeout: 60_000, reducedMotion: "reduce" },
});
