/** What the site's page has in its head that the program's lacks. */
import type { HtmlTagDescriptor } from "vite";

export const SERVICES = {
  lichess: process.env.HAKEM_LICHESS_URL || "https://lichess.org",
  chesscom: process.env.HAKEM_CHESSCOM_URL || "https://api.chess.com",
};

const serviceOrigins = Object.values(SERVICES).map((address) => new URL(address).origin);

/** A static host sends no policy, so the page carries its own. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  `connect-src 'self' blob: ${serviceOrigins.join(" ")}`,
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export function headTags(): HtmlTagDescriptor[] {
  const description = "The best move in Metin2's Okey, chess reviews and fairness checks.";
  return [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
    { tag: "meta", attrs: { name: "referrer", content: "no-referrer" } },
    { tag: "script", attrs: { src: "./browser-check.js", defer: true } },
    { tag: "meta", attrs: { name: "description", content: description }, injectTo: "head" },
    { tag: "link", attrs: { rel: "manifest", href: "./manifest.json" }, injectTo: "head" },
    { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon.png" }, injectTo: "head" },
  ];
}
