/** Why a move is best, and the plan once the chest is certain. */
import type { Card } from "../../../okey/cards/card.ts";
import { list } from "../../grammar.ts";
import { combination, listed, upFrom } from "../../okey.ts";
import { cards, named } from "./cards.ts";

/** What the move scores at once, the cards that it keeps, and those that would complete them. */
interface Keeping {
  gain: number;
  keeps: Card[];
  awaits: Card[];
}

const all = (some: Card[]): string => listed(some, "and", named);
const trio = (some: Card[]): string => combination(some, named);
const keeping = (gain: number): string => (gain > 0 ? `Takes ${gain} points and keeps` : "Keeps");

export const why = {
  keepsPair: ({ gain, keeps, awaits }: Keeping, deck: number, least: number, most: number) =>
    `${keeping(gain)} ${all(keeps)} for the ${listed(awaits, "or", named)} (${awaits.length} of ${deck} in the deck, ${upFrom(least, most)}${most} points)`,
  keepsPart: ({ gain, keeps, awaits }: Keeping, score: number) =>
    `${keeping(gain)} ${all(keeps)} for the ${all(awaits)} (${score} points)`,
  keepsWhole: ({ gain, keeps }: Keeping, score: number) =>
    `${keeping(gain)} ${trio(keeps)} to play later (${score} points)`,
  scores: (played: Card[], score: number) => `Takes ${score} points now with ${trio(played)}`,
  deadCard: (dead: Card[]) => `The ${all(dead)} fits nothing any more`,
  figures: "It leaves the best hand",
  allEqual: "No move does better than another.",
  orBetter: (chest: string) => `${cards.chest(chest)} or better`,
  meanScore: "Mean score",
  about: (figure: string) => `about ${figure}`,
  instead: {
    play: (rival: Card[]) => `if you play ${trio(rival)}`,
    discard: (rival: Card[]) => `if you discard the ${all(rival)}`,
  },
  sentence: (reason: string, measure: string, better: string, worse: string, instead: string) =>
    `${reason}: ${measure.toLocaleLowerCase("en")} ${better}, against ${worse} ${instead}.`,
  plan: (chest: string, plan: Card[][]) =>
    `${cards.chest(chest)} is certain: collect ${list(plan.map(trio), "and")}, discard the rest.`,
  planDone: (chest: string) => `${cards.chest(chest)} is certain, and no better chest is possible.`,
};
