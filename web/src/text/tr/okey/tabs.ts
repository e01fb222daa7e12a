import type { tabs as english } from "../../en/okey/tabs.ts";

export const tabs: typeof english = {
  assistant: "Asistan",
  practice: "Alıştırma",
  history: "Geçmiş",
  rules: "Kurallar",
};
