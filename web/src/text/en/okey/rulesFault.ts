/** Why some rules cannot be played. */

import type { RulesFault } from "../../../shell/types.gen.ts";
import { cards } from "./cards.ts";

const { chest } = cards;

export function rulesFault(why: RulesFault): string {
  switch (why.kind) {
    case "name":
      return `The name must be 1 to ${why.most} letters, digits or dashes.`;
    case "table_length":
      return `A table of scores needs ${why.needed} of them, but has ${why.given}.`;
    case "score_too_high":
      return `A combination scores at most ${why.most}, not ${why.score}.`;
    case "nothing_scores":
      return "At least one combination must score.";
    case "too_many_chests":
      return `There can be at most ${why.most} chests.`;
    case "no_lowest_chest":
      return "One chest must begin at 0 points, so that every score wins something.";
    case "chest_name":
      return "A chest's name must be one short line of text.";
    case "same_name":
      return `Two chests are called “${chest(why.chest)}”.`;
    case "reward":
      return `The price of “${chest(why.chest)}” is too large.`;
    case "same_score":
      return `“${chest(why.lower)}” and “${chest(why.higher)}” both begin at ${why.from} points.`;
    case "worth_less":
      return `“${chest(why.higher)}” needs more points than “${chest(why.lower)}”, so it cannot be worth less.`;
  }
}
