/** Sums of Yang as players type them. */

/** How a language writes sums. */
export interface Notation {
  decimalSign: string;
  /** Its words for thousands and millions, in small letters, with their numbers of zeros. */
  units: Record<string, number>;
}

/** Players write these in every language. */
const UNITS = { "": 0, k: 3, kk: 6, kkk: 9 };

const SUM = /^([-−]?)([\d.,'\s]*\d)\s*(?:([a-z]+)\.?)?$/;

/** Digits in groups of three, under one kind of separator: `1.500.000`, `1,500` or `30 000`. */
const GROUPED = /^[1-9]\d{0,2}([.,'\s])\d{3}(\1\d{3})*$/;

const DECIMAL = /^\d+([.,]\d+)?$/;

/** Reads `1500000`, `1.500.000`, `1,5kk` or `1.5m`. Anything in doubt, such as `1.500k`, is refused. */
export function readAmount(text: string, { decimalSign, units }: Notation): number | undefined {
  const [, sign, digits = "", unit = ""] =
    SUM.exec(
      text
        .trim()
        .toLowerCase()
        .replace(/\s*yang$/, ""),
    ) ?? [];
  const zeros = new Map(Object.entries({ ...UNITS, ...units })).get(unit);
  const isGrouped = GROUPED.test(digits);
  if (zeros === undefined || (isGrouped ? zeros > 0 : !DECIMAL.test(digits))) return undefined;
  // A German's 1,125 may be a decimal. 400,000 is none, for nobody pads a price with zeros.
  if (isGrouped && digits.split(decimalSign).length === 2 && !digits.endsWith("0"))
    return undefined;
  const plain = isGrouped ? digits.replace(/\D/g, "") : digits.replace(",", ".");
  // An exponent keeps 1.1kk from becoming 1100000.0000000002.
  return Number(`${sign ? "-" : ""}${plain}e${zeros}`);
}

/** A text that `readAmount` reads back as `amount`, even once the language has changed. */
export function writeAmount(amount: number, { decimalSign }: Notation): string {
  const text = amount.toLocaleString("en", { maximumFractionDigits: 20 }).replaceAll(",", "");
  if (Number.isInteger(amount)) return text.replace(/\B(?=(\d{3})+$)/g, " ");
  return (GROUPED.test(text.replace("-", "")) ? `${text}0` : text).replace(".", decimalSign);
}
