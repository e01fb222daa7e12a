import { useTexts } from "../shell/i18n.ts";
import { chess as english } from "../text/en/chess/index.ts";

const usePart = () => useTexts().chess ?? english;

export const useText = () => usePart().pages;
export const useAccountText = () => usePart().accounts;
export const useHabitText = () => usePart().habits;
export const useMethodText = () => usePart().method;
