import type { amount as english } from "../../en/okey/amount.ts";

export const amount: typeof english = {
  decimalSign: ",",
  // A bare m could be «mila» or «milioni».
  units: { mila: 3, mln: 6, mld: 9, mrd: 9 },
  unreadable: "Scrivi la somma così: 1500000, 1.500.000, 400k o 1,5kk.",
};
