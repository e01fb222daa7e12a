import { counted } from "../../grammar.ts";

export const points = counted("pl", { one: "punkt", few: "punkty", other: "punktów" });
export const games = counted("pl", { one: "gra", few: "gry", other: "gier" });
export const sets = counted("pl", { one: "zestaw", few: "zestawy", other: "zestawów" });

/** In the accusative, as after „wpisz”. */
export const cardCount = counted("pl", { one: "kartę", few: "karty", other: "kart" });

/** In the genitive, as after „około” and „od”. */
export const ofMinutes = counted("pl", { one: "minuty", other: "minut" });
export const ofPoints = counted("pl", { one: "punktu", other: "punktów" });
