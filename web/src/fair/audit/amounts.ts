/** Amounts of money as the chosen language writes them. */
import { useFormat } from "../../shell/i18n.ts";

/** The site counts money in eight decimals. */
const MOST_DECIMALS = 8;

export interface Amounts {
  /** With every decimal that it has, for an amount that may be disputed. */
  exact(amount: number, currency: string | null): string;
  /** To the decimals that suit `scale`, so that a column of them lines up. */
  rounded(amount: number, scale: number): string;
  signed(amount: number, scale: number): string;
}

/** Enough for five digits of `scale`, and at least cents. Three would look like thousands. */
function decimalsFor(scale: number): number {
  const decimals = Math.min(MOST_DECIMALS, Math.max(2, 4 - Math.floor(Math.log10(scale))));
  return decimals === 3 ? 4 : decimals;
}

export function useAmounts(): Amounts {
  const format = useFormat();
  return {
    exact(amount, currency) {
      const fraction = amount.toFixed(MOST_DECIMALS).split(".")[1]?.replace(/0+$/, "") ?? "";
      return `${format.number(amount, fraction.length)} ${currency?.toUpperCase() ?? ""}`.trim();
    },
    rounded: (amount, scale) => format.number(amount, decimalsFor(scale)),
    signed: (amount, scale) => format.signed(amount, decimalsFor(scale)),
  };
}
