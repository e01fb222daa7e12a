import { signal } from "@preact/signals";

/** The rules that the Rules page last showed as chosen, for what stands outside that page. */
export const lastChosen = signal<string | undefined>(undefined);
