import { createHash } from "node:crypto";
import { DECK } from "../tests/okey/table.ts";

/** The same order for the same number, in every run. */
export function shuffled(game: number): string[] {
  const place = (card: string): string =>
    createHash("sha256").update(`${game} ${card}`).digest("hex");
  return DECK.toSorted((a, b) => (place(a) < place(b) ? -1 : 1));
}
