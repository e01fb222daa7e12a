import type { review as english } from "../../en/okey/review.ts";
import { lookUp } from "../../grammar.ts";

export const review: typeof english = {
  title: "İnceleme",
  howItWent: "Oyun nasıl geçti?",
  result: "Sonuç",
  statuses: { in_progress: "Sürüyor", finished: "Bitti", abandoned: "Bırakıldı" },
  scored: (score) => `${score} puan`,
  scoredAtLeast: (score) => `En az ${score} puan`,
  accuracy: "İsabet",
  countedMoves: (counted, all, withFinish) =>
    `${all} hamleden ${counted} tanesi sayıldı${withFinish ? "; erken bitirme de sayıldı" : ""}`,
  pointsLost: "Beklenen puan kaybı",
  pointsLostNote: "sandık belli olana kadar",
  pointsLostLater: "sandık belli olana kadar, ilk hamleler hariç",
  hindsight: "Olabilecek en iyi puan",
  hindsightNote: "kartların sırası bilinseydi",
  noHindsight: "son kartlar görülmedi",
  luckAndSkill: "Şans ve beceri",
  ledger: {
    start: "Başlangıç",
    firstKnown: "Bilinen ilk değer",
    luck: "Şans",
    regret: "Kayıp",
    ungraded: "Notsuz",
    reward: "Ödül",
    value: "Değer",
  },
  chart: {
    label: "Her çekişin ve her hamlenin beklenen sandığa etkisi",
    end: "Son",
    causes: {
      goodDraw: "İyi kart",
      badDraw: "Kötü kart",
      loss: "Hamleyle kaybedilen",
      ungraded: "Notsuz",
    },
  },
  ungradedNote:
    "Bazı hamleler kesin olarak değerlendirilemedi. Bunlar notsuz gösterilir; ne şansa ne de kayba sayılır.",
  costliest: "En çok kaybettiren konumlar",
  nothingLost: "Değerlendirilen hiçbir hamle şansınızı düşürmedi.",
  finishedEarly: "Erken bitirince daha iyi bir sandık şansı kaçtı.",
  moveNumber: (number) => `${number}. hamle`,
  tryIt: "Yeniden dene",
  drawFirst: "kart çekmeden yapıldı",
  showBetter: "Yanıtı göster",
  better: "daha iyisi:",
  morePoints: "daha çok puan:",
  everyMove: "Bütün hamleler",
  columns: {
    hand: "El",
    move: "Hamle",
    cost: "Bedeli",
    label: "Not",
  },
  stakes: { open: "Açık", decided: "Sonuç belli", forced: "Zorunlu", ungraded: "Notsuz" },
  methodNote: (at, write) =>
    "Kayıp, bir hamlenin en iyi hamleye göre beklenen ödülden götürdüğüdür; şans ise çekilen " +
    `kartların getirip götürdüğüdür. Kaybı en çok ${write(at.best)} olan hamle en iyi sayılır. Alt ` +
    `sınırlar: iyi ${write(at.good)}; küçük hata ${write(at.inaccuracy)}; hata ${write(at.mistake)}; ` +
    `büyük hata ${write(at.blunder)}. İsabet, rastgele oyunda 0, en iyi oyunda 100 olur. Zorunlu ` +
    "hamleler, sandık belli olduktan sonra yapılanlar ve son eldeki doğru seçim sayılmaz.",
  settings: { rules: "Kurallar", thresholds: "Eşikler" },
  stampWord: lookUp({
    "hakem-exact": "hakem, kesin",
    "hakem-exact-with-bounds": "hakem, alt sınırlı kesin",
    "hakem-exact-without-book": "hakem, kitapsız kesin",
    "expected-reward": "beklenen ödül",
  }),
  puzzle: {
    title: (number) => `${number}. hamle, yeniden`,
    question: (score) => `${score} puanınız var. En iyi hamle hangisi?`,
    solved: "Doğru, en iyi hamle bu.",
    missed: "Daha iyi bir hamle var.",
    inTheGame: "Oyunda yapılan",
    again: "Başka hamle dene",
  },
};
