import type { amount as english } from "../../en/okey/amount.ts";

export const amount: typeof english = {
  decimalSign: ",",
  // A bare m could be „mii” or „milioane”.
  units: { mii: 3, mil: 6, mld: 9 },
  unreadable: "Scrie suma așa: 1500000, 1.500.000, 400k sau 1,5kk.",
};
