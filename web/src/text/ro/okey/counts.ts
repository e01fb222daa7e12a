import { counted } from "../../grammar.ts";

/** From 20 on, a number takes „de”, except where it ends in 01 to 19. */
export const countOf = (one: string, few: string) =>
  counted("ro", { one, few, other: `de ${few}` });

export const points = countOf("punct", "puncte");
export const games = countOf("joc", "jocuri");
export const sets = countOf("set", "seturi");
export const minutes = countOf("minut", "minute");
export const cardCount = countOf("carte", "cărți");
