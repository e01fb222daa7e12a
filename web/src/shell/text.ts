import { useTexts } from "./i18n.ts";

export const useShellText = () => useTexts().shell;
