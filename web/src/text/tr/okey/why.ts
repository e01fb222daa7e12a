import type { Card } from "../../../okey/cards/card.ts";
import type { why as english } from "../../en/okey/why.ts";
import { list } from "../../grammar.ts";
import { combination, listed, upFrom } from "../../okey.ts";
import { cards, named } from "./cards.ts";

const all = (some: Card[]): string => listed(some, "ve", named);
const trio = (some: Card[]): string => combination(some, named);
const keeping = (gain: number): string => (gain > 0 ? `${gain} puan alınıyor, elde` : "Elde");

export const why: typeof english = {
  keepsPair: ({ gain, keeps, awaits }, deck, least, most) =>
    `${keeping(gain)} ${all(keeps)} kalıyor, ${listed(awaits, "ya da", named)} bekleniyor (destedeki ${deck} karttan ${awaits.length} tanesi, ${upFrom(least, most)}${most} puan)`,
  keepsPart: ({ gain, keeps, awaits }, score) =>
    `${keeping(gain)} ${all(keeps)} kalıyor, ${all(awaits)} bekleniyor (${score} puan)`,
  keepsWhole: ({ gain, keeps }, score) =>
    `${keeping(gain)} sonra oynanmak üzere ${trio(keeps)} kalıyor (${score} puan)`,
  scores: (played, score) => `Şimdi ${trio(played)} ile ${score} puan alınıyor`,
  deadCard: (dead) => `Artık ${all(dead)} hiçbir pere girmiyor`,
  figures: "Geriye en iyi el kalıyor",
  allEqual: "Bütün hamleler aynı sonucu veriyor.",
  orBetter: (chest) => `En az ${cards.chest(chest).toLocaleLowerCase("tr")}`,
  meanScore: "Ortalama puan",
  about: (figure) => `yaklaşık ${figure}`,
  instead: {
    play: (rival) => `${trio(rival)} oynarsanız`,
    discard: (rival) => `${all(rival)} atarsanız`,
  },
  sentence: (reason, measure, better, worse, instead) =>
    `${reason}: ${measure.toLocaleLowerCase("tr")} ${better}; ${instead} yalnızca ${worse}.`,
  plan: (chest, plan) =>
    `${cards.chest(chest)} garanti: ${list(plan.map(trio), "ve")} toplayın, gerisini atın.`,
  planDone: (chest) => `${cards.chest(chest)} garanti; daha iyi bir sandık mümkün değil.`,
};
