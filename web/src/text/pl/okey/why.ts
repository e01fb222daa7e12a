import type { Card } from "../../../okey/cards/card.ts";
import type { why as english } from "../../en/okey/why.ts";
import { list } from "../../grammar.ts";
import { combination, listed, upFrom } from "../../okey.ts";
import { asObject, asObjects, cards, chestInFull, named } from "./cards.ts";
import { points } from "./counts.ts";

const all = (some: Card[]): string => listed(some, "i", asObjects);
const trio = (some: Card[]): string => combination(some, asObjects);
const keeping = (gain: number): string =>
  gain > 0 ? `Zdobywasz ${points(gain)}, zostawiasz` : "Zostawiasz";

export const why: typeof english = {
  keepsPair: ({ gain, keeps, awaits }, deck, least, most) =>
    `${keeping(gain)} ${all(keeps)} i czekasz na ${listed(awaits, "lub", asObject)} (${awaits.length} z ${deck} w talii, ${upFrom(least, most)}${points(most)})`,
  keepsPart: ({ gain, keeps, awaits }, score) =>
    `${keeping(gain)} ${all(keeps)} i czekasz na ${all(awaits)} (${points(score)})`,
  keepsWhole: ({ gain, keeps }, score) =>
    `${gain > 0 ? `Zdobywasz ${points(gain)} i zostawiasz` : "Zostawiasz"} ${trio(keeps)} na później (${points(score)})`,
  scores: (played, score) => `Od razu zdobywasz ${points(score)} za ${trio(played)}`,
  deadCard: (dead) => `Do niczego już nie pasuje ${listed(dead, "i", named)}`,
  figures: "Zostaje najlepsza ręka",
  allEqual: "Żaden ruch nie jest lepszy od innych.",
  orBetter: (chest) => `${cards.chest(chest)} lub lepiej`,
  meanScore: "Średni wynik",
  about: (figure) => `około ${figure}`,
  instead: {
    play: (rival) => `jeśli zagrasz ${trio(rival)}`,
    discard: (rival) => `jeśli odrzucisz ${all(rival)}`,
  },
  sentence: (reason, measure, better, worse, instead) =>
    `${reason}: ${measure.toLocaleLowerCase("pl")} ${better} wobec ${worse}, ${instead}.`,
  plan: (chest, plan) =>
    `${chestInFull(chest)} jest pewna: zbierz ${list(plan.map(trio), "oraz")}, resztę odrzuć.`,
  planDone: (chest) => `${chestInFull(chest)} jest pewna, a lepszej nie da się już zdobyć.`,
};
