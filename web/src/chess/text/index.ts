import { dictionary } from "../../shell/i18n.ts";
import { en } from "./en.ts";
import { tr } from "./tr.ts";

export const useText = dictionary(en, tr);
