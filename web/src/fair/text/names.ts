/** The names of games, settings and values, which arrive from the server as English keys. */
import { dictionary } from "../../shell/i18n.ts";
import type { Figure, Setting } from "../types.gen.ts";

export interface Names {
  game(key: string): string;
  word(key: string): string;
  /** Puts what a setting allows, such as `1-10 × 1-40`, in words. */
  allowed(signs: string): string;
  settings: Record<Setting, string>;
  figures: Record<Figure, string>;
}

/** A key without an entry, such as a number or a name from an archive, stands for itself. */
function lookUp(entries: Record<string, string>): (key: string) => string {
  const names = new Map(Object.entries(entries));
  return (key) => names.get(key) ?? key;
}

/** The site calls most games the same in both languages. */
const GAMES = {
  dice: "Dice",
  limbo: "Limbo",
  plinko: "Plinko",
  roulette: "Roulette",
  keno: "Keno",
  mines: "Mines",
  wheel: "Wheel",
  diamonds: "Diamonds",
  "diamond-poker": "Diamond Poker",
  blackjack: "Blackjack",
  baccarat: "Baccarat",
  hilo: "Hilo",
  "video-poker": "Video Poker",
  "dragon-tower": "Dragon Tower",
  moles: "Moles",
  pump: "Pump",
  chicken: "Chicken",
  flip: "Flip",
  "rock-paper-scissors": "Rock Paper Scissors",
  snakes: "Snakes",
  slots: "Scarab Spin, Tome of Life",
  okey: "Okey (practice deal)",
  bars: "Bars",
  cases: "Cases",
  darts: "Darts",
  drill: "Drill",
  tarot: "Tarot",
  packs: "Packs",
  "blue-samurai": "Blue Samurai",
  zoo: "Zoo",
  crash: "Crash",
  slide: "Slide",
  thirdparty: "Other providers",
  sportsbook: "Sports",
};

const LIST = /^1-(\d+) × (\d+)-(\d+)$/;

const en: Names = {
  allowed: (signs) => signs.replace(LIST, "up to $1 of $2 to $3"),
  game: lookUp(GAMES),
  word: lookUp({
    live: "live (real bets)",
    published: "as published",
    "2020": "of 2020",
    "column-1": "first column",
    "column-2": "second column",
    "column-3": "third column",
    H: "heads",
    T: "tails",
  }),
  settings: {
    rows: "Rows",
    mines: "Number of mines",
    segments: "Segments",
    moles: "Number of moles",
    count: "How many to show",
    formula: "Formula",
    difficulty: "Difficulty",
    risk: "Risk",
    selected: "Your picks",
    condition: "Condition",
    target: "Target",
    tiles: "Bars chosen",
  },
  figures: {
    roll: "Roll",
    multiplier: "Multiplier",
    payout: "Payout",
    bucket: "Bucket",
    pocket: "Number",
    segment: "Segment",
    hits: "Hits",
  },
};

const tr: Names = {
  allowed: (signs) => signs.replace(LIST, "$2-$3 arası en çok $1 sayı"),
  game: lookUp({
    ...GAMES,
    dice: "Zar (Dice)",
    roulette: "Rulet",
    mines: "Mayınlar (Mines)",
    wheel: "Çark (Wheel)",
    baccarat: "Bakara",
    flip: "Yazı tura (Flip)",
    "rock-paper-scissors": "Taş kâğıt makas",
    okey: "Okey (alıştırma destesi)",
    thirdparty: "Başka sağlayıcılar",
    sportsbook: "Spor",
  }),
  word: lookUp({
    live: "güncel",
    published: "yayımlanan",
    "2020": "2020'deki",
    low: "düşük",
    medium: "orta",
    high: "yüksek",
    classic: "klasik",
    easy: "kolay",
    hard: "zor",
    expert: "uzman",
    master: "usta",
    above: "üstü",
    below: "altı",
    red: "kırmızı",
    black: "siyah",
    green: "yeşil",
    purple: "mor",
    yellow: "sarı",
    cyan: "turkuaz",
    orange: "turuncu",
    blue: "mavi",
    odd: "tek",
    even: "çift",
    "column-1": "birinci sütun",
    "column-2": "ikinci sütun",
    "column-3": "üçüncü sütun",
    rock: "taş",
    paper: "kâğıt",
    scissors: "makas",
    samurai: "samuray",
    wild: "joker",
    lion: "aslan",
    cheetah: "çita",
    elephant: "fil",
    crocodile: "timsah",
    rhino: "gergedan",
    penguin: "penguen",
    H: "tura",
    T: "yazı",
  }),
  settings: {
    rows: "Satır sayısı",
    mines: "Mayın sayısı",
    segments: "Dilim sayısı",
    moles: "Köstebek sayısı",
    count: "Kaç tanesi gösterilsin",
    formula: "Formül",
    difficulty: "Zorluk",
    risk: "Risk",
    selected: "Seçtikleriniz",
    condition: "Koşul",
    target: "Hedef",
    tiles: "Seçilen külçe sayısı",
  },
  figures: {
    roll: "Zar",
    multiplier: "Çarpan",
    payout: "Ödeme",
    bucket: "Kutu",
    pocket: "Sayı",
    segment: "Dilim",
    hits: "İsabet",
  },
};

export const useNames = dictionary(en, tr);
