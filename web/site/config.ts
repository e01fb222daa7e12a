/** Builds the static site. `scripts/site` runs this, once it has built the WebAssembly module. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build, defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";
import type { SiteFile } from "../src/site/files.ts";
import program from "../vite.config.ts";
import { Contents, describe } from "./contents.ts";
import { headTags } from "./head.ts";

const web = join(import.meta.dirname, "..");
const bindings = process.env.HAKEM_BINDINGS ?? "";
const outDir = process.env.HAKEM_SITE ?? join(web, "../dist/site");
const contents = new Contents(web, bindings);

const site: Plugin = {
  name: "site",
  transformIndexHtml: () => headTags(),
  // The service worker lists the page's files, so it is built after them.
  async writeBundle() {
    const languages = pageFiles().filter(({ path }) => path.startsWith("assets/language-"));
    writeFileSync(join(outDir, "languages.json"), JSON.stringify(languages));
    await build(serviceWorker());
    contents.writeTo(outDir);
  },
};

function pageFiles(): SiteFile[] {
  return readdirSync(outDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(outDir, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .map((path) => describe(path, readFileSync(join(outDir, path))));
}

function serviceWorker(): UserConfig & { configFile: false } {
  const entry = join(web, "src/site/service-worker.ts");
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { SITE: JSON.stringify(contents.site), PROGRAM_FILES: JSON.stringify(pageFiles()) },
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry, name: "hakem", formats: ["iife"], fileName: () => "service-worker.js" },
    },
  };
}

export default defineConfig(
  mergeConfig(program, {
    root: web,
    publicDir: "site/public",
    plugins: [site],
    define: { SITE: JSON.stringify(contents.site) },
    resolve: {
      alias: {
        "#host": join(web, "src/site/host.ts"),
        "hakem-rest": join(web, "src/site/rest.ts"),
        "hakem-worker": join(bindings, "hakem_worker.js"),
      },
    },
    build: { outDir, emptyOutDir: true, rolldownOptions: { checks: { pluginTimings: false } } },
  } satisfies UserConfig),
);
