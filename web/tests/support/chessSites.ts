/** The stand-in for Lichess and Chess.com. The site is built with its address, so its port is fixed. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const PORT = "7431";
const SCRIPT = join(import.meta.dirname, "../../../tests/cli/chess/services.cjs");

export const SITES_ADDRESS = `http://127.0.0.1:${PORT}`;
export const SITES_ENV = { HAKEM_LICHESS_URL: SITES_ADDRESS, HAKEM_CHESSCOM_URL: SITES_ADDRESS };

export interface Sites {
  /** What was asked so far, and how many answers are still open. */
  log(): Promise<{ requests: { url: string; status?: number }[]; open: number }>;
  /** Lets ali play one more game. */
  play(): Promise<unknown>;
  stop(): Promise<void>;
}

export async function startSites(): Promise<Sites> {
  const child = spawn(process.execPath, [SCRIPT], {
    env: { ...process.env, STAND_IN_PORT: PORT },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const failed = ended.then(() => Promise.reject(new Error(`port ${PORT} is taken`)));
  await Promise.race([once(child.stdout, "data"), failed]);
  const ask = (path: string): Promise<Response> =>
    fetch(SITES_ADDRESS + path, { headers: { connection: "close" } });
  return {
    log: async () => (await ask("/log")).json(),
    play: () => ask("/play"),
    async stop() {
      child.stdin.end();
      await ended;
    },
  };
}
