import type { tabs as english } from "../../en/okey/tabs.ts";

export const tabs: typeof english = {
  assistant: "Assistent",
  practice: "Training",
  history: "Verlauf",
  rules: "Regeln",
};
