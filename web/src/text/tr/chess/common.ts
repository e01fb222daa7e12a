import { pairing } from "../../chess.ts";
import type { common as english } from "../../en/chess/common.ts";
import { thresholdsFault } from "./thresholds.ts";

export const whole = (n: number): string => n.toLocaleString("tr");

export const common: typeof english = {
  title: "Satranç incelemesi",
  tabs: {
    start: "İncele",
    board: "Tahta",
    history: "Geçmiş",
    results: "Sonuçlar",
    trend: "Gidişat",
    practice: "Çalışma",
  },
  sides: { white: "Beyaz", black: "Siyah" },
  gameName: (game, id) =>
    pairing(game, "Beyaz", "Siyah") ?? (id === null ? "Adsız oyun" : `Oyun ${id}`),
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
      `${file} bir metin dosyası değil. Arşivse açın, belgeyse düz metin olarak kaydedin, veritabanıysa PGN olarak dışa aktarın.`,
    bad_thresholds: ({ error }) => `Eşikler kullanılamıyor: ${thresholdsFault(error)}`,
    bad_depth: ({ max }) => `Derinlik 1 ile ${max} arasında, ikinci arama da daha derin olmalı.`,
    unknown_engine: () => "Bu motor artık yerinde değil. Sayfayı yenileyip başka bir motor seçin.",
    engine_unusable: ({ path }) => `${path} bir satranç motoru gibi yanıt vermiyor.`,
    engines_busy: () => "Aynı anda çok fazla inceleme sürüyor. Birinin bitmesini bekleyin.",
    no_bridge: ({ error }) =>
      error.kind === "not_a_figure"
        ? "Doğruluk 0 ile 100 arasında bir sayı olmalı."
        : "İki orandan biri bu taraf için yok: değerlendirmeleri eksik.",
    board: ({ error }) =>
      ({
        bad_fen: "Bu geçerli bir konum değil. FEN'in tamamını yapıştırın.",
        illegal_move: "Bu hamle burada oynanamaz.",
        too_long: "Tahtada çok fazla hamle var.",
        engine_failed: "Motor durdu. Yeniden başlatmak için başka bir hamle yapın.",
      })[error.kind],
    illegal_move: () => "Bu hamle burada kurallara aykırı.",
  },
};
