import { counted } from "../../grammar.ts";

export const points = counted("de", { one: "Punkt", other: "Punkte" });
export const games = counted("de", { one: "Spiel", other: "Spiele" });
export const sets = counted("de", { one: "Kartenset", other: "Kartensets" });
export const minutes = counted("de", { one: "Minute", other: "Minuten" });
export const cardCount = counted("de", { one: "Karte", other: "Karten" });
