import { useTexts } from "../shell/i18n.ts";
import { fair as english } from "../text/en/fair/index.ts";

const usePart = () => useTexts().fair ?? english;

export const useText = () => usePart().page;
export const useAuditText = () => usePart().audit;
export const useInputText = () => usePart().input;
export const useMoneyText = () => usePart().money;
export const useNames = () => usePart().names;
export const useVerdictText = () => usePart().verdict;
