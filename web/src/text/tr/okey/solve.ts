import type { solve as english } from "../../en/okey/solve.ts";

export const solve: typeof english = {
  exact: "Bu kurallar çözüldü. Öneriler ilk elden itibaren kesin.",
  ranking:
    "Bu kuralların hamle sıralaması çözüldü: en iyi hamle ilk elden itibaren kesin. İlk iki ila dört hamlenin olasılıkları ve puanları tahminidir, ≈ ile gösterilir.",
  bound: (solvedFor) =>
    `Bu fiyatlarda ilk hamleler, çözülmüş “${solvedFor}” oyunundan alınır. Öneri en iyiye çok yakındır; gösterilen değer bir alt sınırdır.`,
  estimated: "Bu kurallarda oyunun ilk iki ila dört hamlesi tahminidir. Sonraki hamleler kesindir.",
  outOfReach:
    "Bu kuralları sıradan bir bilgisayar çözemez: puan adımları çok küçük. Yeterince az kart kalana kadar öneriler tahminidir. Puanları onluğa yuvarlarsanız çözülebilir.",
  makeExact: "İlk hamleleri kesinleştir",
  makeChancesExact: "Olasılıkları da kesinleştir",
  planning: "Süre ve bellek hesaplanıyor…",
  cost: (minutes, gigabytes, megabytes) =>
    `hakem bu kuralları bir kez çözer; bu sırada oynayabilirsiniz. Yaklaşık ${minutes} dakika sürer, ${gigabytes} GB bellek kullanır ve bu cihazda yaklaşık ${megabytes} MB yer kaplar.`,
  rankingOnly: "Hamlelerin sıralaması kesinleşir. İlk hamlelerin olasılıkları tahmini kalır.",
  rankingForChances:
    "Hamlelerin sıralaması kesinleşir, ancak ilk hamlelerin şu an gerçek olan olasılıkları kaba tahmine dönüşür.",
  tooLarge: (needed, allowed) =>
    `Çözüm için en az ${needed} GB bellek gerekiyor, ancak bu cihaz yalnızca ${allowed} GB ayırabiliyor.`,
  chancesTooLarge:
    "Olasılıkları çözmek, hakem'in burada kullanabileceğinden fazla bellek ister: genellikle 4 GB ya da daha fazla.",
  checkAgain: "Yeniden kontrol et",
  solve: "Şimdi çöz",
  solving: (rules, minutes) => `“${rules}” çözülüyor: yaklaşık ${minutes} dakika kaldı`,
  keepOpen: "Tüm hakem sekmelerini açık tutun. Bitene kadar öneriler yavaşlayabilir.",
  cancel: "İptal",
  lost: "Sayfa yenilendiği ya da bellek yetmediği için çözüm yarıda kaldı.",
  unchanged: "Kitap oluşmadı; öneriler eskisi gibi kalıyor.",
  dismiss: "Tamam",
  elsewhere:
    "Bu kuralları kaydedin, boş belleği daha fazla olan bir bilgisayarda hakem programıyla bir kez çözün ve çıkan kitabı buraya yükleyin:",
  saveRules: "Kuralları kaydet",
  saveBook: "Kitabı başka bir cihaz için kaydet",
  dropBook: "Bu kuralların kitabı elinizde mi? Buraya bırakın.",
  checking: "Kitap kontrol ediliyor…",
};
