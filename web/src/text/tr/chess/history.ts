import type { history as english } from "../../en/chess/history.ts";
import { whole } from "./common.ts";

export const history: typeof english = {
  history: {
    title: "Kayıtlı incelemeler",
    empty: "Oyuncu adı içeren kayıtlı bir inceleme henüz yok.",
    none: "Henüz kayıtlı inceleme yok.",
    more: "Daha fazla göster",
    earlier: "Eski incelemeleri de göster",
    superseded: "eski inceleme",
  },
  results: {
    openings: "Açılışlar",
    ofGiven: "Açılışa göre sonuçlar (motor gerekmez)",
    games: "Oyunlar",
    record: "G / B / Y",
    score: "Skor",
    better: "diğerlerinden iyi",
    worse: "diğerlerinden kötü",
    notTheory: "teori dışı",
    rule: "Bir satıra ancak rastlantıyı dışlayacak kadar oyun varsa iyi ya da kötü denir.",
    groups: {
      all: "Tümü",
      white: "Beyazla",
      black: "Siyahla",
      when_winning: "Kazanç konumundan",
      when_losing: "Kayıp konumdan",
      bullet: "Kurşun",
      blitz: "Yıldırım",
      rapid: "Hızlı",
      classical: "Klasik",
      daily: "Yazışmalı",
    },
  },
  trend: {
    player: "Oyuncu",
    otherName: "Bu oyuncunun başka bir adı",
    join: "Adı ekle",
    names: "Tek oyuncu sayılan adlar:",
    separate: (name) => `${name} adını ayır`,
    none: "Kayıtlı incelemelerde bu ada ait bir doğruluk oranı yok.",
    didYouMean: "Şunu mu arıyorsunuz:",
    title: "Zaman içinde doğruluk",
    split: (games) =>
      `Başka bir yöntemle ölçülen ${whole(games)} oyun bu gidişatta yok. Böyle oranlar birleştirilmez; hepsini görmek için oyunları yeniden inceleyin.`,
    others: (trends) => `Başka yöntemlerle ölçülen oranlar (${trends})`,
    removeOthers: "Bu incelemeleri sil",
    removeWhy: (games) =>
      `${whole(games)} oyunun her birinin ana gidişattaki incelemesi kalır. Diğer incelemeleri kalıcı olarak silinir.`,
    remove: "Sil",
    games: "Oyun sayısı",
    game: "Oyun",
    accuracy: "Doğruluk",
    mean: "Ortalama",
    moving: (games) => `Son ${games} oyunun ortalaması`,
    chart: "Eskiden yeniye, oyun oyun doğruluk",
    averaging:
      "Bunlar oyun oranlarının düz ortalamasıdır: uzunluğu ne olursa olsun her oyun bir kez sayılır. Oyunlar oynanma sırasındadır; açmak için birine tıklayın.",
    again: "Kayıtlı oyunları yeniden incele",
    againWhy:
      "Motoru güncelledikten ya da ayarları değiştirdikten sonra oyuncunun bütün oyunlarını tek bir gidişatta toplar. Eski incelemeler silinmez.",
    againButton: "Yeniden incele",
  },
};
