import type { Card } from "../../../okey/cards/card.ts";
import type { why as english } from "../../en/okey/why.ts";
import { list } from "../../grammar.ts";
import { combination, listed, upFrom } from "../../okey.ts";
import { cards, chestInFull, named } from "./cards.ts";
import { points } from "./counts.ts";

const all = (some: Card[]): string => listed(some, "und", named);
const trio = (some: Card[]): string =>
  combination(some, (colour, numbers) => `${cards.colours[colour]} ${numbers}`);
const keeping = (gain: number): string =>
  gain > 0 ? `Du holst ${points(gain)} und behältst` : "Du behältst";

export const why: typeof english = {
  keepsPair: ({ gain, keeps, awaits }, deck, least, most) =>
    `${keeping(gain)} die ${all(keeps)} für die ${listed(awaits, "oder", named)} (${awaits.length} von ${deck} im Stapel, ${upFrom(least, most)}${points(most)})`,
  keepsPart: ({ gain, keeps, awaits }, score) =>
    `${keeping(gain)} die ${all(keeps)} für die ${all(awaits)} (${points(score)})`,
  keepsWhole: ({ gain, keeps }, score) =>
    `${keeping(gain)} ${trio(keeps)} für später (${points(score)})`,
  scores: (played, score) => `Du holst sofort ${points(score)} mit ${trio(played)}`,
  deadCard: (dead) => `Die ${all(dead)} passt nirgends mehr`,
  figures: "So bleibt die beste Hand",
  allEqual: "Kein Zug ist besser als ein anderer.",
  orBetter: (chest) => `${cards.chest(chest)} oder besser`,
  meanScore: "Punkteschnitt",
  about: (figure) => `etwa ${figure}`,
  instead: {
    play: (rival) => `wenn du ${trio(rival)} legst`,
    discard: (rival) => `wenn du die ${all(rival)} abwirfst`,
  },
  sentence: (reason, measure, better, worse, instead) =>
    `${reason}: ${measure} ${better}, gegenüber ${worse}, ${instead}.`,
  plan: (chest, plan) =>
    `Die ${chestInFull(chest)} ist sicher: Sammle ${list(plan.map(trio), "und")}, wirf den Rest ab.`,
  planDone: (chest) =>
    `Die ${chestInFull(chest)} ist sicher, und eine bessere ist nicht mehr möglich.`,
};
