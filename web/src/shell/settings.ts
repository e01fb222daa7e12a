import { Observable } from "./observable.ts";

/** A choice that the browser remembers once the user has made it. */
export class Setting<T extends string> extends Observable<T> {
  readonly #key: string;

  /** Without `choices`, any stored text is taken. */
  constructor(name: string, initial: T, choices?: readonly T[]) {
    const key = `hakem.${name}`;
    const stored = storage()?.getItem(key) as T | null | undefined;
    super(stored != null && (choices?.includes(stored) ?? true) ? stored : initial);
    this.#key = key;
    addEventListener("storage", (inOtherTab) => {
      if (inOtherTab.key === key && inOtherTab.newValue !== null)
        this.set(inOtherTab.newValue as T);
    });
  }

  override set(value: T): void {
    storage()?.setItem(this.#key, value);
    super.set(value);
  }
}

/** Browsers that block site data throw on the mere mention of `localStorage`. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export type Language = "en" | "tr";
export type Theme = "light" | "dark";

const preferred = navigator.languages.find((tag) => /^(tr|en)\b/i.test(tag)) ?? "en";
export const language = new Setting<Language>("language", /^tr/i.test(preferred) ? "tr" : "en", [
  "en",
  "tr",
]);

const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
export const theme = new Setting<Theme>("theme", prefersDark ? "dark" : "light", ["light", "dark"]);

language.watch((code) => document.documentElement.setAttribute("lang", code));
theme.watch((name) => document.documentElement.setAttribute("data-theme", name));
