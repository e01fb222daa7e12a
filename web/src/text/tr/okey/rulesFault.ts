import type { RulesFault } from "../../../shell/types.gen.ts";
import { cards } from "./cards.ts";

const { chest } = cards;

export function rulesFault(why: RulesFault): string {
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
