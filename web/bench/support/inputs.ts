/** The benchmarks' inputs. `HAKEM_SEED` gives other decks and club games. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pgn } from "../../tests/chess/support.ts";
import { DECK, POOR_GAME } from "../../tests/okey/table.ts";
import { program } from "../../tests/support/server.ts";

const SEED = process.env.HAKEM_SEED ?? "1";

/** A number from 0 to 1 that depends on the seed and the key alone. */
const chance = (key: string): number =>
  createHash("sha256").update(`${SEED} ${key}`).digest().readUInt32LE() / 2 ** 32;

export function shuffledDeck(game: number): string[] {
  return DECK.toSorted((one, other) => chance(`${game} ${one}`) - chance(`${game} ${other}`));
}

/** One game at many times, so that the store is measured and not the solver. */
export function okeyRecords(count: number): string {
  const time = (index: number): string => new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString();
  return Array.from(
    { length: count },
    (_, at) => `version 1 # ${time(at)} real\n${POOR_GAME}`,
  ).join("");
}

const REFERENCE = join(import.meta.dirname, "../../../crates/chess/bench/reference.jsonl");
const CLUB_GAMES: string[][] = readFileSync(REFERENCE, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).moves.split(" "));

/** Plays in one game of a hundred, or more. */
export const PLAYER = "Ali";

/** Real games' moves with made-up scores, for reviews. */
export function writeClubGames(folder: string, count: number, plies?: number): string {
  const game = (number: number): string => {
    const moves = CLUB_GAMES[Math.floor(chance(`${number}`) * CLUB_GAMES.length)] ?? [];
    const score = (ply: number): string => (2 * chance(`${number} ${ply}`) - 1).toFixed(2);
    const text = moves.slice(0, plies).map((san, ply) => `${san} { [%eval ${score(ply)}] }`);
    return pgn({ White: PLAYER, Black: `Player ${number}` }, `1. ${text.join(" ")} *`);
  };
  const path = join(folder, "club.pgn");
  writeFileSync(path, Array.from({ length: count }, (_, number) => game(number)).join(""));
  return path;
}

const example = (name: string): string => join(dirname(program), "examples", name);

/** Random games, as Lichess's database has them. */
export function writeDatabase(folder: string, count: number): string {
  const path = join(folder, "database.pgn");
  writeFileSync(path, execFileSync(example("games"), [String(count)], { maxBuffer: 1 << 30 }));
  return path;
}

/** An honest history, with a file for each day. A tenth of its seeds are not in the list. */
export function writeBets(
  folder: string,
  count: number,
): { archives: string[]; seeds: string; withheld: string } {
  execFileSync(example("history"), [folder, String(count)]);
  const archives = readdirSync(join(folder, "bets")).map((name) => join(folder, "bets", name));
  const [withheld = ""] = readFileSync(join(folder, "withheld.txt"), "utf8").split("\n");
  return { archives, seeds: join(folder, "seeds.txt"), withheld };
}
