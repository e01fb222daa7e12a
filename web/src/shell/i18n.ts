import { useObservable } from "./observable.ts";
import { type Language, language } from "./settings.ts";

/** Makes the hook that gives a part its text. The compiler checks that Turkish lacks no entry. */
export function dictionary<Text>(en: Text, tr: NoInfer<Text>): () => Text {
  return function useText(): Text {
    return useObservable(language) === "tr" ? tr : en;
  };
}

/** Translations of error codes. Each gets the error's parameters. */
export type ErrorTexts = Record<string, (params: Record<string, string | undefined>) => string>;

/** Numbers and times as the chosen language writes them. */
export interface Format {
  number(value: number, decimals?: number): string;
  /** With a plus or a minus sign, unless it rounds to zero. */
  signed(value: number, decimals?: number): string;
  /** Takes a fraction from 0 to 1. */
  percent(fraction: number, decimals?: number): string;
  /** Takes seconds since 1970. */
  time(seconds: number): string;
}

function formatFor(locale: string): Format {
  // Making a formatter costs far more than using one.
  const made = new Map<string, Intl.NumberFormat>();
  const write = (value: number, decimals: number, options: Intl.NumberFormatOptions): string => {
    const key = JSON.stringify([decimals, options]);
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const formatter = made.get(key) ?? new Intl.NumberFormat(locale, { ...digits, ...options });
    made.set(key, formatter);
    return formatter.format(value).replace("-", "−");
  };
  const times = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  return {
    number: (value, decimals = 0) => write(value, decimals, { signDisplay: "negative" }),
    signed: (value, decimals = 0) => write(value, decimals, { signDisplay: "exceptZero" }),
    percent: (fraction, decimals = 0) => write(fraction, decimals, { style: "percent" }),
    time: (seconds) => times.format(seconds * 1000),
  };
}

const formats: Record<Language, Format> = { en: formatFor("en-GB"), tr: formatFor("tr-TR") };

export const useFormat = dictionary(formats.en, formats.tr);
