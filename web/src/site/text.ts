import { useTexts } from "../shell/i18n.ts";

export const useText = () => useTexts().site;
