import { audit } from "./audit.ts";
import { input } from "./input.ts";
import { money } from "./money.ts";
import { names } from "./names.ts";
import { page } from "./page.ts";
import { verdict } from "./verdict.ts";

export const fair = { audit, input, money, names, page, verdict };
