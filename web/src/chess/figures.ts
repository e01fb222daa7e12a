import { useFormat } from "../shell/i18n.ts";
import { useMethodText, useText } from "./text.ts";
import type { Method, Model, Score, Side } from "./types.gen.ts";

export const MODELS: readonly Model[] = ["lichess", "wdl", "chesscom", "cp50", "cp100"];
export const SIDES: readonly Side[] = ["white", "black"];

/** Chess figures as the chosen language writes them. */
export interface Figures {
  accuracy(figure: number | null | undefined, decimals?: number): string;
  score(score: Score): string;
  swing(scores: { before: Score; after: Score }): string;
  /** Who made the scores, and how deep. */
  source(method: Method): string;
}

export function useFigures(): Figures {
  const t = useText();
  const words = useMethodText();
  const format = useFormat();
  const score = (value: Score): string => {
    if ("cp" in value) return format.signed(value.cp / 100, 2);
    return "mate" in value ? `#${format.number(value.mate)}` : t.checkmate;
  };
  return {
    accuracy: (figure, decimals = 1) =>
      figure == null ? "–" : format.percent(figure / 100, decimals),
    score,
    swing: ({ before, after }) => `${score(before)} → ${score(after)}`,
    source: ({ engine, settings }) => {
      if (!engine) return words.fromFile;
      const { search, limit, recheck } = Object.fromEntries(settings);
      const terms = search ? [search] : [limit, recheck].filter((term) => term?.kind === "limit");
      return `${engine}, ${terms.map((term) => words.term(term)).join(" → ")}`;
    },
  };
}

/** A game's result and date, as far as they are known. PGN writes `*` for an unknown result. */
export function knownFacts({ result, date }: { result: string; date: string | null }): string[] {
  return [...(result === "*" ? [] : [result]), ...(date ? [date] : [])];
}
