import { dictionary } from "../../shell/i18n.ts";
import type { Thresholds } from "../types.gen.ts";

type Writer = (loss: number) => string;

const en = {
  title: "Review",
  howItWent: "How it went",
  result: "Result",
  statuses: { in_progress: "In progress", finished: "Finished", abandoned: "Abandoned" },
  scored: (score: number) => `${score} points`,
  accuracy: "Accuracy",
  countedMoves: (counted: number, all: number) => `${counted} of ${all} moves counted`,
  andEarlyFinish: ", and the early finish",
  pointsLost: "Expected points lost",
  pointsLostNote: "against the best moves",
  hindsight: "Best in hindsight",
  hindsightNote: "had you known the order",
  luckAndSkill: "Luck and skill",
  ledger: {
    start: "Start",
    firstKnown: "First known",
    luck: "Luck",
    regret: "Regret",
    ungraded: "Ungraded",
    reward: "Reward",
    value: "Value",
  },
  chart: {
    label: "What each draw and each move did to the chest that you could expect",
    end: "End",
    causes: {
      goodDraw: "Good draw",
      badDraw: "Bad draw",
      loss: "Lost by the move",
      ungraded: "Ungraded",
    },
  },
  ungradedNote:
    "Some moves could not be valued exactly. They are shown as ungraded and count neither as luck nor as regret.",
  costliest: "Costliest positions",
  nothingLost: "No graded move lowered your chances.",
  finishedEarly: "Finishing early cost you the chance of a better chest.",
  moveNumber: (number: number) => `Move ${number}`,
  tryIt: "Try it again",
  drawFirst: "made before drawing",
  showBetter: "Show the answer",
  better: "better:",
  morePoints: "more points:",
  everyMove: "Every move",
  columns: {
    hand: "Hand",
    move: "Move",
    cost: "What it cost",
    label: "Label",
  },
  stakes: { open: "Open", decided: "Decided", forced: "Forced", ungraded: "Ungraded" },
  methodNote: (at: Thresholds, write: Writer) =>
    "Regret is the expected reward that a move gave up against the best one; luck is what the " +
    `draws added or took. A regret up to ${write(at.best)} is best. Good begins at ${write(at.good)}, ` +
    `an inaccuracy at ${write(at.inaccuracy)}, a mistake at ${write(at.mistake)} and a blunder at ` +
    `${write(at.blunder)}. Accuracy runs from 0 for random moves to 100 for the best ones. Forced ` +
    "moves, those made when the chest was decided, and a right choice on the last hand do not count.",
  settings: { rules: "Rules", thresholds: "Thresholds" },
  puzzle: {
    title: (number: number) => `Move ${number}, again`,
    question: (score: number) => `You have ${score} points. What is the best move?`,
    solved: "That is the best move.",
    missed: "There is a better move.",
    inTheGame: "Played in the game",
    again: "Try another move",
  },
};

const tr: typeof en = {
  title: "İnceleme",
  howItWent: "Oyun nasıl geçti?",
  result: "Sonuç",
  statuses: { in_progress: "Sürüyor", finished: "Bitti", abandoned: "Bırakıldı" },
  scored: (score) => `${score} puan`,
  accuracy: "İsabet",
  countedMoves: (counted, all) => `${all} hamleden ${counted} tanesi sayıldı`,
  andEarlyFinish: "; erken bitirme de sayıldı",
  pointsLost: "Beklenen puan kaybı",
  pointsLostNote: "en iyi hamlelere göre",
  hindsight: "Olabilecek en iyi puan",
  hindsightNote: "kartların sırası bilinseydi",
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
  puzzle: {
    title: (number) => `${number}. hamle, yeniden`,
    question: (score) => `${score} puanınız var. En iyi hamle hangisi?`,
    solved: "Doğru, en iyi hamle bu.",
    missed: "Daha iyi bir hamle var.",
    inTheGame: "Oyunda yapılan",
    again: "Başka hamle dene",
  },
};

export const useText = dictionary(en, tr);
