import type { Notation } from "../../../okey/amount.ts";

export const amount: Notation & { unreadable: string } = {
  decimalSign: ".",
  units: { m: 6 },
  unreadable: "Write a sum like 1500000, 1.500.000, 400k or 1.5kk.",
};
