import { counted } from "../../grammar.ts";

export const games = counted("en", { one: "game", other: "games" });
export const sets = counted("en", { one: "set", other: "sets" });
