import { type Card, COLOURS, type Colour, cardOf } from "../cards/card.ts";
import type { ScoreTables } from "../types.gen.ts";

export type Kind = keyof ScoreTables;

export const KINDS: Kind[] = ["set", "one_colour_run", "mixed_run"];

const RUN_COLOURS: Record<Exclude<Kind, "set">, Colour[]> = {
  one_colour_run: ["b", "b", "b"],
  mixed_run: ["r", "y", "b"],
};

/** Cards that stand for a row of a score table, counted from 0. */
export function exampleOf(kind: Kind, row: number): Card[] {
  if (kind === "set") return COLOURS.map((colour) => cardOf(colour, row + 1));
  return RUN_COLOURS[kind].map((colour, step) => cardOf(colour, row + 1 + step));
}
