/** Sums of Yang as players type them. */

const SUFFIXES = new Map([
  ["", 1],
  ["k", 1e3],
  ["kk", 1e6],
  ["m", 1e6],
  ["kkk", 1e9],
]);

/** Digits in groups of three, under one kind of separator: `1.500.000`, `1,500` or `30 000`. */
const GROUPED = /^[1-9]\d{0,2}([.,'\s])\d{3}(\1\d{3})*$/;

const DECIMAL = /^\d+([.,]\d+)?$/;

/** Reads `1500000`, `1.500.000`, `1,5kk` or `1.5m`. Anything in doubt, such as `1.500k`, is refused. */
export function readAmount(text: string): number | undefined {
  const [, sign, digits = "", suffix = ""] =
    /^([-−]?)([\d.,'\s]*\d)\s*([km]*)(?:\s*yang)?$/.exec(text.trim().toLowerCase()) ?? [];
  const unit = SUFFIXES.get(suffix);
  const isGrouped = GROUPED.test(digits);
  if (unit === undefined || (isGrouped ? unit > 1 : !DECIMAL.test(digits))) return undefined;
  const plain = isGrouped ? digits.replace(/\D/g, "") : digits.replace(",", ".");
  // An exponent keeps 1.1kk from becoming 1100000.0000000002.
  return Number(`${sign ? "-" : ""}${plain}e${Math.log10(unit)}`);
}

/** A text that `readAmount` reads back as `amount`. */
export function writeAmount(amount: number): string {
  const text = amount.toLocaleString("en", { maximumFractionDigits: 20 }).replaceAll(",", "");
  if (!Number.isInteger(amount)) return GROUPED.test(text.replace("-", "")) ? `${text}0` : text;
  return text.replace(/\B(?=(\d{3})+$)/g, " ");
}
