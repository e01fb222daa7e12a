import { defineConfig } from "vite";

/** A language is known by its file's name, to the site's service worker too. */
function chunkFileNames({ facadeModuleId }: { facadeModuleId: string | null }): string {
  const [, code] = /[\\/]text[\\/](\w+)[\\/]index\.ts$/.exec(facadeModuleId ?? "") ?? [];
  return `assets/${code ? `language-${code}` : "[name]"}-[hash].js`;
}

export default defineConfig({
  base: "./",
  build: {
    // The content security policy admits fonts and scripts only as files.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
    rolldownOptions: { output: { chunkFileNames } },
  },
  // `npm run dev` reloads the page as you edit, and leaves the API to a running `hakem`.
  server: { proxy: { "/api": { target: "http://127.0.0.1:7424", changeOrigin: false } } },
});
