/** The words that all chess pages share. */
import type { ErrorTexts } from "../../shell/i18n.ts";

export const count = (n: number, noun: string): string =>
  `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const whole = (n: number): string => n.toLocaleString("tr");

const STAMP_VALUES: [RegExp, string][] = [
  [/^file$/, "Dosyadaki değerlendirmeler"],
  [/^none$/, "yok"],
  [/^depth (\d+)$/, "derinlik $1"],
  [/^nodes (\d+)$/, "$1 düğüm"],
  [/^top move$/, "yalnızca ilk tercih"],
  [/^within (\d+) cp$/, "en çok $1 santipiyon kayıp"],
  [/^engine's own$/, "motorun kendi değerleri"],
  [/^Stockfish 18's formula$/, "Stockfish 18 formülü"],
  [/^an unknown source$/, "bilinmiyor"],
];

const stampValue = (value: string): string =>
  STAMP_VALUES.reduce((text, [english, turkish]) => text.replace(english, turkish), value);

export const en = {
  title: "Chess review",
  tabs: { start: "New review", history: "History", trend: "Trend" },
  sides: { white: "White", black: "Black" },
  model: "Scoring model",
  models: {
    lichess: "Lichess",
    wdl: "Win/draw/loss",
    chesscom: "Chess.com (approximation)",
    cp50: "Centipawns, strict",
    cp100: "Centipawns, lenient",
  },
  shortModels: {
    lichess: "Lichess",
    wdl: "W/D/L",
    chesscom: "≈ Chess.com",
    cp50: "Strict",
    cp100: "Lenient",
  },
  checkmate: "checkmate",
  stampNames: {
    best: "Best move",
    fit: "Fit",
    scoring: "Scoring version",
    hash: "Hash",
    limit: "Limit",
    network: "Network",
    recheck: "Errors again",
    "recheck from": "Least loss searched again",
    source: "Source",
    thresholds: "Thresholds",
    wdl: "Win/draw/loss",
  },
  stampValue: (value: string): string => (value === "file" ? "Scores in the file" : value),
  errors: {
    not_text: () => "This is not a text file. Unpack an archive, or export a database as PGN.",
    bad_thresholds: ({ detail }) => `The thresholds cannot be used: ${detail}`,
    bad_depth: ({ max }) => `The depth must be from 1 to ${max}, and the second search deeper.`,
    unknown_engine: () => "This engine is no longer there. Reload the page and choose another.",
    engines_busy: () => "Too many reviews are running. Wait for one to end.",
    illegal_move: () => "That move is illegal here.",
  } satisfies ErrorTexts,
};

export const tr: typeof en = {
  title: "Satranç incelemesi",
  tabs: { start: "Yeni inceleme", history: "Geçmiş", trend: "Gidişat" },
  sides: { white: "Beyaz", black: "Siyah" },
  model: "Puanlama modeli",
  models: {
    lichess: "Lichess",
    wdl: "Galibiyet/beraberlik/yenilgi",
    chesscom: "Chess.com (yaklaşık)",
    cp50: "Santipiyon, katı",
    cp100: "Santipiyon, hoşgörülü",
  },
  shortModels: {
    lichess: "Lichess",
    wdl: "G/B/Y",
    chesscom: "≈ Chess.com",
    cp50: "Katı",
    cp100: "Hoşgörülü",
  },
  checkmate: "mat",
  stampNames: {
    best: "En iyi hamle",
    fit: "Uyarlama",
    scoring: "Puanlama sürümü",
    hash: "Bellek (hash)",
    limit: "Sınır",
    network: "Sinir ağı",
    recheck: "Hatalarda ikinci arama",
    "recheck from": "Yeniden aranan en küçük kayıp",
    source: "Kaynak",
    thresholds: "Eşikler",
    wdl: "G/B/Y",
  },
  stampValue,
  errors: {
    not_text: () =>
      "Bu bir metin dosyası değil. Arşivse açın, veritabanıysa PGN olarak dışa aktarın.",
    bad_thresholds: ({ detail }) => `Eşikler kullanılamıyor: ${detail}`,
    bad_depth: ({ max }) => `Derinlik 1 ile ${max} arasında, ikinci arama da daha derin olmalı.`,
    unknown_engine: () => "Bu motor artık yerinde değil. Sayfayı yenileyip başka bir motor seçin.",
    engines_busy: () => "Aynı anda çok fazla inceleme sürüyor. Birinin bitmesini bekleyin.",
    illegal_move: () => "Bu hamle burada kurallara aykırı.",
  },
};
