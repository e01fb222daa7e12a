import { dictionary } from "../../shell/i18n.ts";
import * as bridge from "./bridge.ts";
import * as common from "./common.ts";
import * as games from "./games.ts";
import * as history from "./history.ts";
import * as openings from "./openings.ts";
import * as reasons from "./reasons.ts";
import * as review from "./review.ts";
import * as start from "./start.ts";

export const useText = dictionary(
  {
    ...bridge.en,
    ...common.en,
    ...games.en,
    ...history.en,
    ...openings.en,
    ...reasons.en,
    ...review.en,
    ...start.en,
  },
  {
    ...bridge.tr,
    ...common.tr,
    ...games.tr,
    ...history.tr,
    ...openings.tr,
    ...reasons.tr,
    ...review.tr,
    ...start.tr,
  },
);
