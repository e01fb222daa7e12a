/** Why some rules cannot be played, in each language. */
import type { RulesFault } from "../../shell/types.gen.ts";

export function rulesFaultEn(why: RulesFault, chest: (name: string) => string): string {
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

export function rulesFaultTr(why: RulesFault, chest: (name: string) => string): string {
  switch (why.kind) {
    case "name":
      return `Ad yalnızca harf, rakam ve tireden oluşmalı ve en çok ${why.most} karakter olmalı.`;
    case "table_length":
      return `Bir puan tablosunda ${why.needed} yerine ${why.given} sayı var.`;
    case "score_too_high":
      return `Bir per en çok ${why.most} puan olabilir; ${why.score} girilmiş.`;
    case "nothing_scores":
      return "En az bir per puan getirmeli.";
    case "too_many_chests":
      return `En çok ${why.most} sandık olabilir.`;
    case "no_lowest_chest":
      return "Her puanın bir karşılığı olsun diye bir sandık 0 puandan başlamalı.";
    case "chest_name":
      return "Sandık adı tek satırlık kısa bir metin olmalı.";
    case "same_name":
      return `İki sandığın adı aynı: “${chest(why.chest)}”.`;
    case "reward":
      return `“${chest(why.chest)}” sandığının fiyatı çok büyük.`;
    case "same_score":
      return `“${chest(why.lower)}” ile “${chest(why.higher)}” aynı puandan (${why.from}) başlıyor.`;
    case "worth_less":
      return `“${chest(why.higher)}” daha çok puan istediği için “${chest(why.lower)}” sandığından ucuz olamaz.`;
  }
}
