import type { Card, NextCard, Rules } from "../types.gen.ts";

/** A chest whose chance depends on the next card. */
export interface Stake {
  chest: string;
  from: number;
  /** Whether higher chests can come too. The chances include them. */
  orBetter: boolean;
  chances: Map<Card, number>;
  mean: number;
}

/** Cards that differ by less than this would all show the same percentage. */
const VISIBLE_SPREAD = 0.005;

/** More than these would not fit on a line. */
const MOST = 2;

/** The chests that the next card bears on, starting with the one where most is at stake. */
export function stakesOf({ chests }: Rules, next: NextCard[]): Stake[] {
  const weighed = chests.slice(1).map(({ name, from, reward }, below) => {
    const counted = chests.slice(below + 1);
    const atLeast = next.map(({ chances }) =>
      counted.reduce((sum, chest) => sum + (chances[chest.name] ?? 0), 0),
    );
    const spread = Math.max(...atLeast) - Math.min(...atLeast);
    const stake: Stake = {
      chest: name,
      from,
      orBetter: next.some(({ chances }, at) => atLeast[at] !== chances[name]),
      chances: new Map(next.map(({ card }, at) => [card, atLeast[at] ?? 0])),
      mean: atLeast.reduce((sum, chance) => sum + chance, 0) / next.length,
    };
    return { stake, spread, weight: spread * (reward - (chests[below]?.reward ?? 0)) };
  });
  return weighed
    .filter(({ spread }) => spread > VISIBLE_SPREAD)
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, MOST)
    .map(({ stake }) => stake);
}
