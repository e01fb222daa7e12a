import { dictionary } from "../../shell/i18n.ts";

const en = {
  move: "Move",
  reward: "Reward",
  rewardHint: "What the chest is worth on average, with best play from here",
  points: "Score",
  pointsHint: "The expected final score",
  morePoints: "More points, worse chests",
  exact: "Exact",
  estimated: "Estimated",
  bound: "Lower bound",
  order: "Ranked by expected reward; ties go to the higher expected score.",
  methods: {
    book: "Read from the book of the solved game.",
    live: "The rest of this game was solved exactly.",
    rules: "No uncertainty is left.",
    bound:
      "From a book solved for other prices. Following it gives these chances, and the best play is worth at least this much.",
    similar: "Estimated from the book of similar rules, corrected by sampling.",
    coarse:
      "The prices are so far apart that small chances of the cheaper chests are missed while the dearest is possible.",
  },
  monteCarlo: (samples: number, shift: string, borrowed: boolean) =>
    `Estimated from ${samples} shuffles, each solved as if its order were known, less ${shift} ` +
    `points${borrowed ? " (a correction measured under the official rules)" : ""}. ` +
    "The uncorrected figures are in parentheses.",
};

const tr: typeof en = {
  move: "Hamle",
  reward: "Ödül",
  rewardHint: "Buradan sonra en iyi oyunla sandığın ortalama değeri",
  points: "Puan",
  pointsHint: "Oyun sonunda beklenen puan",
  morePoints: "Puanı çok, sandığı kötü",
  exact: "Kesin",
  estimated: "Tahmini",
  bound: "Alt sınır",
  order: "Sıralama beklenen ödüle, eşitlikte beklenen puana göredir.",
  methods: {
    book: "Oyunun tam çözüm kitabından okundu.",
    live: "Oyunun kalanı eksiksiz çözüldü.",
    rules: "Belirsizlik kalmadı.",
    bound:
      "Başka fiyatlar için çözülmüş kitaptan alındı. Ona uyarsanız şanslar bunlardır; en iyi oyun en az bu kadar eder.",
    similar: "Benzer kuralların kitabından tahmin edildi ve örneklemeyle düzeltildi.",
    coarse:
      "Fiyatlar arasındaki fark o kadar büyük ki en pahalı sandık mümkünken ucuz sandıkların küçük şansları gözden kaçar.",
  },
  monteCarlo: (samples, shift, borrowed) =>
    `Deste ${samples} kez karıştırıldı, her biri sırası biliniyormuş gibi çözüldü ve ${shift} ` +
    `puan düşüldü${borrowed ? " (bu düzeltme resmî kurallarla ölçülmüştür)" : ""}. ` +
    "Düzeltilmemiş değerler parantez içindedir.",
};

export const useText = dictionary(en, tr);
