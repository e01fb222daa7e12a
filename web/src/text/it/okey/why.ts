import type { Card } from "../../../okey/cards/card.ts";
import type { why as english } from "../../en/okey/why.ts";
import { list } from "../../grammar.ts";
import { combination, listed, upFrom } from "../../okey.ts";
import { cards, chestKind, named, withArticle } from "./cards.ts";
import { points } from "./counts.ts";

const all = (some: Card[]): string => listed(some, "e", withArticle);
const trio = (some: Card[]): string => combination(some, named);
const keeping = (gain: number): string => (gain > 0 ? `Fai ${points(gain)} e tieni` : "Tieni");

export const why: typeof english = {
  keepsPair: ({ gain, keeps, awaits }, deck, least, most) =>
    `${keeping(gain)} ${all(keeps)} per ${listed(awaits, "o", withArticle)} (${awaits.length} su ${deck} nel mazzo, ${upFrom(least, most)}${points(most)})`,
  keepsPart: ({ gain, keeps, awaits }, score) =>
    `${keeping(gain)} ${all(keeps)} per ${all(awaits)} (${points(score)})`,
  keepsWhole: ({ gain, keeps }, score) =>
    `${keeping(gain)} ${trio(keeps)} per dopo (${points(score)})`,
  scores: (played, score) => `Fai subito ${points(score)} con ${trio(played)}`,
  deadCard: (dead) => `Ormai ${all(dead)} non serve più`,
  figures: "Ti resta la mano migliore",
  allEqual: "Nessuna mossa è migliore di un'altra.",
  orBetter: (chest) => `Almeno ${cards.chest(chest).toLocaleLowerCase("it")}`,
  meanScore: "Punteggio medio",
  about: (figure) => `circa ${figure}`,
  instead: {
    play: (rival) => `se giochi ${trio(rival)}`,
    discard: (rival) => `se scarti ${all(rival)}`,
  },
  sentence: (reason, measure, better, worse, instead) =>
    `${reason}: ${measure.toLocaleLowerCase("it")} ${better}, contro ${worse} ${instead}.`,
  plan: (chest, plan) =>
    `Il forziere ${chestKind(chest)} è sicuro: raccogli ${list(plan.map(trio), "e")}, scarta il resto.`,
  planDone: (chest) =>
    `Il forziere ${chestKind(chest)} è sicuro e uno migliore non è più possibile.`,
};
