import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    // The content security policy admits fonts and scripts only as files.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
  },
  // `npm run dev` reloads the page as you edit, and leaves the API to a running `hakem`.
  server: { proxy: { "/api": { target: "http://127.0.0.1:7424", changeOrigin: false } } },
});
