import { counted } from "../../grammar.ts";

export const points = counted("it", { one: "punto", other: "punti" });
export const games = counted("it", { one: "partita", other: "partite" });
export const minutes = counted("it", { one: "minuto", other: "minuti" });
export const cardCount = counted("it", { one: "carta", other: "carte" });
