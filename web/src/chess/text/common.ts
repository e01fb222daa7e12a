/** The words that all chess pages share. */
import type { FaultTexts } from "../../shell/i18n.ts";
import type { ChessFault } from "../../shell/types.gen.ts";
import * as thresholds from "./thresholds.ts";

export const count = (n: number, noun: string): string =>
  `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const whole = (n: number): string => n.toLocaleString("tr");

export const en = {
  title: "Chess review",
  tabs: { start: "New review", history: "History", trend: "Trend", practice: "Practice" },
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
  errors: {
    not_text: ({ file }) =>
      `${file} is not a text file. Unpack an archive, or export a database as PGN.`,
    bad_thresholds: ({ cause }) => `The thresholds cannot be used: ${thresholds.en(cause)}`,
    bad_depth: ({ max }) => `The depth must be from 1 to ${max}, and the second search deeper.`,
    unknown_engine: () => "This engine is no longer there. Reload the page and choose another.",
    engine_unusable: ({ path }) => `${path} does not answer as a chess engine.`,
    engines_busy: () => "Too many reviews are running. Wait for one to end.",
    no_bridge: () => "One of the two figures is not there for this side: its scores are missing.",
    illegal_move: () => "That move is illegal here.",
  } satisfies Omit<FaultTexts<ChessFault>, "service">,
};

export const tr: typeof en = {
  title: "Satranç incelemesi",
  tabs: { start: "Yeni inceleme", history: "Geçmiş", trend: "Gidişat", practice: "Çalışma" },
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
  errors: {
    not_text: ({ file }) =>
      `${file} bir metin dosyası değil. Arşivse açın, veritabanıysa PGN olarak dışa aktarın.`,
    bad_thresholds: ({ cause }) => `Eşikler kullanılamıyor: ${thresholds.tr(cause)}`,
    bad_depth: ({ max }) => `Derinlik 1 ile ${max} arasında, ikinci arama da daha derin olmalı.`,
    unknown_engine: () => "Bu motor artık yerinde değil. Sayfayı yenileyip başka bir motor seçin.",
    engine_unusable: ({ path }) => `${path} bir satranç motoru gibi yanıt vermiyor.`,
    engines_busy: () => "Aynı anda çok fazla inceleme sürüyor. Birinin bitmesini bekleyin.",
    no_bridge: () => "İki orandan biri bu taraf için yok: değerlendirmeleri eksik.",
    illegal_move: () => "Bu hamle burada kurallara aykırı.",
  },
};
