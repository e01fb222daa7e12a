import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The shell runs a short test in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
  "msedge.exe",
];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.HAKEM_CHROMIUM || candidates.find((path) => existsSync(path));
  if (!found) throw new Error("No Chromium is on the PATH. Set HAKEM_CHROMIUM to its program.");
  return found;
}

export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    ...(process.env.HAKEM_PROFILE
      ? [
          `--js-flags=--perf-basic-prof --logfile=${join(process.env.HAKEM_PROFILE, "v8.log")} --no-logfile-per-isolate`,
        ]
      : []),
  ],
};
