/** The text of the start page, its settings and a running batch. */
import { count, whole } from "./common.ts";

export const en = {
  start: {
    title: "Pasted games and files",
    games: "Games",
    purpose:
      "Find the positions worth learning from, and see why each site gives the same game another accuracy.",
    paste: "Paste PGN",
    drop: "Or drop PGN files here",
    file: "File",
    files: (n: number) => count(n, "file"),
    tooManyFiles: (max: number) => `At most ${max} files can be read at once. Choose fewer.`,
    emptyFiles: (names: string[]) => `No chess game was found in ${names.join(", ")}.`,
    pieces: "Language of the piece letters",
    detect: "Detect it",
    didYouMean: "Did you mean:",
    notACount: "Type a whole number from 1 up, or leave it empty for all games.",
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
    quick: "Quick (recommended)",
    quickHint: "Goes deep only where a verdict is in doubt.",
    unknownNetwork:
      "This engine does not say which network it uses. If you change its network, your trend will mix the old figures with the new.",
    recheck: "Search errors again",
    atDepth: (depth: number) => `At depth ${depth}`,
    outdated: "Stockfish 18 or later is recommended.",
    noEngine:
      "No engine was found, so only games that come with scores can be reviewed. Download Stockfish 18 or later from stockfishchess.org, unpack it into the same folder as hakem, and reload this page. For another place, run: hakem chess engines --add PATH",
    broken: (path: string) => `${path} does not answer as a chess engine.`,
    notLoaded:
      "Stockfish could not be loaded, so only games that come with scores can be reviewed. Check your connection, and reload this page.",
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
    provisional: "Provisional: the engine is still looking, so the figures may change.",
    stoppedEarly:
      "The search was cancelled, so this review stays provisional and is not saved. Start it again under New review to finish it.",
    readNow: (white: string, black: string) => `Read ${white} – ${black} now (provisional)`,
    lost: "Reloading stopped the review. The work so far is kept: choose the games again, and it goes on from there.",
    damaged: (ids: number[]) =>
      `These stored reviews are damaged, so their games were left out: ${ids.join(", ")}.`,
    dismiss: "Dismiss",
    list: "Reviewed games",
    rest: "The others are under History.",
  },
};

export const tr: typeof en = {
  start: {
    title: "Yapıştırılan oyunlar ve dosyalar",
    games: "Oyunlar",
    purpose:
      "Ders çıkarılacak konumları bulun; aynı oyuna her sitenin neden başka bir doğruluk verdiğini görün.",
    paste: "PGN yapıştırın",
    drop: "Ya da PGN dosyalarını buraya bırakın",
    file: "Dosya",
    files: (n) => `${whole(n)} dosya`,
    tooManyFiles: (max) => `Bir seferde en çok ${max} dosya okunabilir. Daha az dosya seçin.`,
    emptyFiles: (names) => `Şu dosyalarda satranç oyunu bulunamadı: ${names.join(", ")}.`,
    pieces: "Taş harflerinin dili",
    detect: "Kendiliğinden bul",
    didYouMean: "Bunu mu aradınız:",
    notACount: "1 ya da daha büyük bir tam sayı yazın; tüm oyunlar için boş bırakın.",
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
    quick: "Hızlı (önerilen)",
    quickHint: "Yalnızca kararsız kaldığı hamlelerde derine iner.",
    unknownNetwork:
      "Bu motor hangi sinir ağını kullandığını bildirmiyor. Ağı değiştirirseniz gidişatınızda eski ve yeni sonuçlar birbirine karışır.",
    recheck: "Hataları yeniden ara",
    atDepth: (depth) => `${depth} derinlikte`,
    outdated: "Stockfish 18 ya da daha yenisi önerilir.",
    noEngine:
      "Motor bulunamadı; yalnızca değerlendirmeleri dosyada bulunan oyunlar incelenebilir. stockfishchess.org adresinden Stockfish 18'i ya da daha yenisini indirin, hakem ile aynı klasöre çıkarın ve sayfayı yenileyin. Başka bir yerdeyse şunu çalıştırın: hakem chess engines --add YOL",
    broken: (path) => `${path} bir satranç motoru gibi yanıt vermiyor.`,
    notLoaded:
      "Stockfish yüklenemedi; yalnızca değerlendirmeleri dosyada bulunan oyunlar incelenebilir. Bağlantınızı kontrol edip sayfayı yenileyin.",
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
    provisional: "Ön sonuç: motor incelemeyi sürdürüyor, değerler değişebilir.",
    stoppedEarly:
      "Arama iptal edildi; bu inceleme ön sonuç olarak kaldı ve kaydedilmedi. Tamamlamak için Yeni inceleme sekmesinden yeniden başlatın.",
    readNow: (white, black) => `${white} – ${black} oyununu şimdi oku (ön sonuç)`,
    lost: "Sayfa yenilenince inceleme durdu. Yapılanlar saklandı; oyunları yeniden seçerseniz kaldığı yerden sürer.",
    damaged: (ids) =>
      `Şu kayıtlı incelemeler bozuk olduğu için oyunları atlandı: ${ids.join(", ")}.`,
    dismiss: "Gizle",
    list: "İncelenen oyunlar",
    rest: "Diğerleri Geçmiş sekmesinde.",
  },
};
