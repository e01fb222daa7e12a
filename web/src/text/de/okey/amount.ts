import type { amount as english } from "../../en/okey/amount.ts";

export const amount: typeof english = {
  decimalSign: ",",
  units: { tsd: 3, m: 6, mio: 6, mrd: 9 },
  unreadable: "Schreib den Betrag so: 1500000, 1.500.000, 400k oder 1,5kk.",
};
