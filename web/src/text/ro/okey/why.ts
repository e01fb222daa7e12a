import type { Card } from "../../../okey/cards/card.ts";
import type { why as english } from "../../en/okey/why.ts";
import { list } from "../../grammar.ts";
import { combination, listed, upFrom } from "../../okey.ts";
import { cards, chestKind, named } from "./cards.ts";
import { points } from "./counts.ts";

const all = (some: Card[]): string => listed(some, "și", named);
const trio = (some: Card[]): string => combination(some, named);
const keeping = (gain: number): string =>
  gain > 0 ? `Iei ${points(gain)} și păstrezi` : "Păstrezi";

export const why: typeof english = {
  keepsPair: ({ gain, keeps, awaits }, deck, least, most) =>
    `${keeping(gain)} ${all(keeps)} pentru ${listed(awaits, "sau", named)} (${awaits.length} din ${deck} în pachet, ${upFrom(least, most)}${points(most)})`,
  keepsPart: ({ gain, keeps, awaits }, score) =>
    `${keeping(gain)} ${all(keeps)} pentru ${all(awaits)} (${points(score)})`,
  keepsWhole: ({ gain, keeps }, score) =>
    `${keeping(gain)} ${trio(keeps)} pentru mai târziu (${points(score)})`,
  scores: (played, score) => `Iei acum ${points(score)} cu ${trio(played)}`,
  deadCard: (dead) => `Cartea ${all(dead)} nu se mai potrivește nicăieri`,
  figures: "Îți rămâne cea mai bună mână",
  allEqual: "Nicio mutare nu este mai bună decât alta.",
  orBetter: (chest) => `Cel puțin ${cards.chest(chest).toLocaleLowerCase("ro")}`,
  meanScore: "Scor mediu",
  about: (figure) => `circa ${figure}`,
  instead: {
    play: (rival) => `dacă joci ${trio(rival)}`,
    discard: (rival) => `dacă arunci ${all(rival)}`,
  },
  sentence: (reason, measure, better, worse, instead) =>
    `${reason}: ${measure.toLocaleLowerCase("ro")} ${better}, față de ${worse} ${instead}.`,
  plan: (chest, plan) =>
    `Cufărul ${chestKind(chest)} e asigurat: strânge ${list(plan.map(trio), "și")}, aruncă restul.`,
  planDone: (chest) =>
    `Cufărul ${chestKind(chest)} e asigurat, iar unul mai bun nu mai este posibil.`,
};
