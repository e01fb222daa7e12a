import type { amount as english } from "../../en/okey/amount.ts";

export const amount: typeof english = {
  decimalSign: ",",
  units: { bin: 3, m: 6, mn: 6, milyon: 6 },
  unreadable: "Tutarı 1500000, 1.500.000, 400k ya da 1,5kk gibi yazın.",
};
