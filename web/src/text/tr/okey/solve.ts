import type { solve as english } from "../../en/okey/solve.ts";

export const solve: typeof english = {
  exact: "Bu kurallar çözüldü. Öneriler ilk elden itibaren kesin.",
  bound: (solvedFor) =>
    `Bu fiyatlarda ilk hamleler, çözülmüş “${solvedFor}” oyunundan alınır. Öneri en iyiye çok yakındır; gösterilen değer bir alt sınırdır.`,
  estimated: "Bu kurallarda oyunun ilk iki ila dört hamlesi tahminidir. Sonraki hamleler kesindir.",
  outOfReach:
    "Bu kuralları sıradan bir bilgisayar çözemez: ya sandık çok fazla ya da puan adımları çok küçük. Yeterince az kart kalana kadar öneriler tahminidir. Sandıkları azaltır ya da puanları onluğa yuvarlarsanız çözülebilir.",
  makeExact: "İlk hamleleri kesinleştir",
  planning: "Süre ve bellek hesaplanıyor…",
  cost: (minutes, gigabytes) =>
    `hakem bu kuralları bir kez çözer. Yaklaşık ${minutes} dakika sürer ve ${gigabytes} GB bellek kullanır.`,
  tooLarge: (needed, allowed) =>
    `Çözüm için en az ${needed} GB bellek gerekiyor, ancak yalnızca ${allowed} GB ayrılabiliyor. Diğer programları kapatın ya da başka bir bilgisayarda çözüp kitabı buraya yükleyin.`,
  checkAgain: "Yeniden kontrol et",
  solve: "Şimdi çöz",
  solving: (rules, minutes) => `“${rules}” çözülüyor: yaklaşık ${minutes} dakika kaldı`,
  keepOpen: "Bu sekmeyi açık tutun. Bitene kadar öneriler yavaşlayabilir.",
  cancel: "İptal",
  elsewhere:
    "Tarayıcının belleği bütün oyunu çözmeye yetmez. Bu kuralları kaydedin, hakem programıyla bir kez çözün ve çıkan kitabı buraya yükleyin:",
  saveRules: "Kuralları kaydet",
  saveBook: "Kitabı site ya da başka bir bilgisayar için kaydet",
  dropBook: "Bu kuralların kitabı elinizde mi? Buraya bırakın.",
  checking: "Kitap kontrol ediliyor…",
};
