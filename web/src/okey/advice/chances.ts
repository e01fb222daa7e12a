import type { Format } from "../../shell/i18n.ts";

/** Below this, a chance is lost in the rounding of the solver's tables. */
const NEGLIGIBLE = 0.0005;

/** Rounding never makes a small chance look like none, or a large one like a certainty. */
export function chanceText(chance: number, format: Format): string {
  if (chance > NEGLIGIBLE && chance < 0.005) return `<${format.percent(0.01)}`;
  if (chance < 1 - NEGLIGIBLE && chance >= 0.995) return `>${format.percent(0.99)}`;
  return format.percent(chance);
}

/** Two chances that are compared, with a decimal where whole percentages would hide the gap. */
export function chancePair(better: number, worse: number, format: Format): [string, string] {
  const write = (chance: number): string =>
    better - worse < 0.015 ? format.percent(chance, 1) : chanceText(chance, format);
  return [write(better), write(worse)];
}
