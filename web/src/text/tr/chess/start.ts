import type { start as english } from "../../en/chess/start.ts";
import { whole } from "./common.ts";

export const start: typeof english = {
  start: {
    title: "Yapıştırılan oyunlar ve dosyalar",
    games: "Oyunlar",
    purpose:
      "Ders çıkarılacak konumları bulun; aynı oyuna her sitenin neden başka bir doğruluk verdiğini görün.",
    isAddress: "Bu bir adres. Onu en üstteki alana yazıp oyunları oradan getirin.",
    paste: "PGN yapıştırın",
    drop: "Ya da PGN dosyalarını buraya bırakın",
    file: "Dosya",
    files: (n) => `${whole(n)} dosya`,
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
      "Arama iptal edildi; bu inceleme ön sonuç olarak kaldı ve kaydedilmedi. Tamamlamak için İncele sekmesinden yeniden başlatın.",
    readNow: (game) => `Şimdi oku: ${game} (ön sonuç)`,
    lost: "Sayfa yenilenince inceleme durdu. Yapılanlar saklandı; oyunları yeniden seçerseniz kaldığı yerden sürer.",
    damaged: (ids) =>
      `Şu kayıtlı incelemeler bozuk olduğu için oyunları atlandı: ${ids.join(", ")}.`,
    dismiss: "Gizle",
    list: "İncelenen oyunlar",
    rest: "Diğerleri Geçmiş sekmesinde.",
  },
};
