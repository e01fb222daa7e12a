import type { amount as english } from "../../en/okey/amount.ts";

export const amount: typeof english = {
  decimalSign: ",",
  units: { tys: 3, m: 6, mln: 6, mld: 9 },
  unreadable: "Wpisz kwotę tak: 1500000, 1.500.000, 400k lub 1,5kk.",
};
