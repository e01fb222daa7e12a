/** The text of the start page, its settings and a running batch. */
import { count, whole } from "./common.ts";

export const en = {
  start: {
    games: "Games",
    purpose:
      "Find the positions worth learning from, and see why each site gives the same game another accuracy.",
    paste: "Paste PGN",
    drop: "Or drop a PGN file or a Lichess export here",
    turkish: "The pieces have Turkish letters (Ş V K F A)",
    noGames: "No chess game was found in this text.",
    selected: (selected: number, all: number) =>
      `${selected.toLocaleString("en")} of ${count(all, "game")} selected.`,
    firstOnly: (n: number) => `The first ${n} are listed.`,
    player: "Player",
    since: "From",
    until: "To",
    last: "Only the latest (games)",
    analysis: "Analysis",
    review: (games: number): string => (games > 1 ? `Review ${count(games, "game")}` : "Review"),
  },
  settings: {
    engine: "Engine",
    fromFile: "None: use the scores in the file",
    second: "Compare with",
    none: "None",
    depth: "Depth",
    recheck: "Search errors again",
    atDepth: (depth: number) => `At depth ${depth}`,
    outdated: "Stockfish 18 or later is recommended.",
    noEngine:
      "No engine was found, so only games that come with scores can be reviewed. Download Stockfish 18 or later from stockfishchess.org, put it in the same folder as hakem, and reload this page. For another place, run: hakem chess engines --add PATH",
    broken: (path: string) => `${path} does not answer as a chess engine.`,
    thresholds: "Thresholds",
    ownThresholds: "Thresholds (changed)",
    thresholdsFile: "Thresholds file",
    thresholdsHint:
      "Each number is the least loss that earns its label. With best = 10, any move within 10 centipawns counts as best.",
    reset: "Restore the defaults",
  },
  batch: {
    running: "Reviewing",
    ended: "Review ended",
    starting: "Starting…",
    count: (done: number, all: number) =>
      `${done.toLocaleString("en")} of ${count(all, "game")} reviewed`,
    left: (seconds: number) =>
      `about ${seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`} left`,
    cancel: "Cancel",
    cancelled: "Cancelled. The work so far is kept, so starting again goes on from here.",
    dismiss: "Dismiss",
    list: "Reviewed games",
    rest: "The others are under History.",
  },
};

export const tr: typeof en = {
  start: {
    games: "Oyunlar",
    purpose:
      "Ders çıkarılacak konumları bulun; aynı oyuna her sitenin neden başka bir doğruluk verdiğini görün.",
    paste: "PGN yapıştırın",
    drop: "Ya da buraya bir PGN dosyası veya Lichess dökümü bırakın",
    turkish: "Taşlar Türkçe harflerle yazılmış (Ş V K F A)",
    noGames: "Bu metinde satranç oyunu bulunamadı.",
    selected: (selected, all) => `${whole(all)} oyundan ${whole(selected)} tanesi seçili.`,
    firstOnly: (n) => `İlk ${n} oyun listeleniyor.`,
    player: "Oyuncu",
    since: "Başlangıç",
    until: "Bitiş",
    last: "Son kaç oyun",
    analysis: "Analiz",
    review: (games) => (games > 1 ? `${whole(games)} oyunu incele` : "İncele"),
  },
  settings: {
    engine: "Motor",
    fromFile: "Yok: dosyadaki değerlendirmeleri kullan",
    second: "Karşılaştırılacak motor",
    none: "Yok",
    depth: "Derinlik",
    recheck: "Hataları yeniden ara",
    atDepth: (depth) => `${depth} derinlikte`,
    outdated: "Stockfish 18 ya da daha yenisi önerilir.",
    noEngine:
      "Motor bulunamadı; yalnızca değerlendirmeleri dosyada bulunan oyunlar incelenebilir. stockfishchess.org adresinden Stockfish 18'i ya da daha yenisini indirin, hakem ile aynı klasöre koyun ve sayfayı yenileyin. Başka bir yerdeyse şunu çalıştırın: hakem chess engines --add YOL",
    broken: (path) => `${path} bir satranç motoru gibi yanıt vermiyor.`,
    thresholds: "Eşikler",
    ownThresholds: "Eşikler (değiştirildi)",
    thresholdsFile: "Eşik dosyası",
    thresholdsHint:
      "Her sayı, o etiketi getiren en küçük kayıptır: good iyi, inaccuracy küçük hata, mistake hata, blunder büyük hata. best = 10 yazarsanız en çok 10 santipiyon kaybettiren her hamle en iyi sayılır.",
    reset: "Varsayılanlara dön",
  },
  batch: {
    running: "İnceleniyor",
    ended: "İnceleme sona erdi",
    starting: "Başlıyor…",
    count: (done, all) => `${whole(all)} oyundan ${whole(done)} tanesi incelendi`,
    left: (seconds) =>
      `yaklaşık ${seconds < 90 ? `${Math.ceil(seconds)} sn` : `${Math.round(seconds / 60)} dk`} kaldı`,
    cancel: "İptal et",
    cancelled: "İptal edildi. Yapılanlar saklandı; yeniden başlatırsanız kaldığı yerden sürer.",
    dismiss: "Gizle",
    list: "İncelenen oyunlar",
    rest: "Diğerleri Geçmiş sekmesinde.",
  },
};
