import type { advice as english } from "../../en/okey/advice.ts";

export const advice: typeof english = {
  move: "Hamle",
  reward: "Ödül",
  rewardHint: "Buradan sonra en iyi oyunla sandığın ortalama değeri",
  points: "Puan",
  pointsHint: "Oyun sonunda beklenen puan",
  morePoints: "Puanı çok, sandığı kötü",
  exact: "Kesin",
  exactRanking: "Sıralama kesin",
  estimated: "Tahmini",
  bound: "Alt sınır",
  order: "Sıralama beklenen ödüle, eşitlikte beklenen puana göredir.",
  methods: {
    book: "Oyunun tam çözüm kitabından okundu.",
    ranking: "Hamlelerin sırası ve ödülleri kesindir. Olasılıklar ve puanlar (≈) tahminidir.",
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
