import { Observable } from "./observable.ts";

/** A choice that the browser remembers once the user has made it. */
export class Setting<T extends string> extends Observable<T> {
  readonly #key: string;

  /** Without `choices`, any stored text is taken. */
  constructor(name: string, initial: T, choices?: readonly T[]) {
    const key = `hakem.${name}`;
    const isChoice = (text?: string | null): text is T =>
      text != null && (choices?.includes(text as T) ?? true);
    const stored = storage()?.getItem(key);
    super(isChoice(stored) ? stored : initial);
    this.#key = key;
    addEventListener("storage", (inOtherTab) => {
      if (inOtherTab.key === key && isChoice(inOtherTab.newValue)) this.set(inOtherTab.newValue);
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

export type Theme = "light" | "dark";

const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
export const theme = new Setting<Theme>("theme", prefersDark ? "dark" : "light", ["light", "dark"]);

theme.watch((name) => document.documentElement.setAttribute("data-theme", name));
