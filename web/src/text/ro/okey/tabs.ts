import type { tabs as english } from "../../en/okey/tabs.ts";

export const tabs: typeof english = {
  assistant: "Asistent",
  practice: "Antrenament",
  history: "Istoric",
  rules: "Reguli",
};
