import type { Card } from "../types.gen.ts";

export type { Card };
export type Colour = "b" | "y" | "r";

export const COLOURS: Colour[] = ["b", "y", "r"];
export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

export function cardOf(colour: Colour, number: number): Card {
  return `${colour}${number}`;
}

export function colourOf(card: Card): Colour {
  return card.charAt(0) as Colour;
}

export function numberOf(card: Card): number {
  return Number(card.charAt(1));
}
