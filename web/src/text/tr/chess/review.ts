import type { Caveat } from "../../../chess/types.gen.ts";
import type { review as english } from "../../en/chess/review.ts";
import { common } from "./common.ts";
import { noteText } from "./games.ts";
import { reasons } from "./reasons.ts";

const ofSide = { white: "Beyazın", black: "Siyahın" };

function caveatText(found: Caveat): string {
  switch (found.kind) {
    case "file_scores":
      return `Motor çalıştırılmadı; dosyada kayıtlı değerlendirmeler kullanıldı (kaynak: ${found.origin === "an unknown source" ? "bilinmiyor" : found.origin}). Bunlar yeniden aranmadı; galibiyet/beraberlik/yenilgi de onlardan tahmin edildi.`;
    case "missing_scores":
      return `Dosyada ${found.moves} hamlenin değerlendirmesi eksik olduğu için doğruluk verilmiyor.`;
    case "unknown_start":
      return "Dosyada başlangıç konumunun değerlendirmesi olmadığı için ilk hamle notlanmadı.";
    case "import":
      return noteText(found.note);
    case "null_move":
      return "Oyun ilk boş hamleye kadar incelendi.";
    case "trailing_text":
      return `Son hamleden sonra gelen ve “${found.word}” ile başlayan metin dikkate alınmadı.`;
    case "not_rechecked":
      return "Hatalar daha derin bir aramayla doğrulanmadı; bazıları gerçekte hata olmayabilir.";
    case "few_moves":
      return `${ofSide[found.side]} en yüksek oranları yalnızca ${found.moves} hamleye dayanıyor.`;
    case "decided":
      return `${ofSide[found.side]} en yüksek oranları yanıltabilir: ${found.moves} hamleden ${found.decided} tanesi sonuç belli olduktan sonra oynandı; orada hemen her hamle sonucu korur.`;
    case "generous":
      return `${ofSide[found.side]} “${common.models[found.model]}” modelindeki %${found.high.toFixed(0)} oranı cömert bir ölçeğe ya da eşiklere dayanıyor: en katı model %${found.low.toFixed(0)} veriyor.`;
    case "unclaimed_draw":
      return `${reasons.san(found.at)} hamlesinde beraberlik istenebilirdi (${reasons.draws[found.rule]}); bu yüzden o hamle 0,00 sayıldı. Oyun sürdü ve beraberlik istemediği için kimseden puan kırılmadı.`;
  }
}

export const review: typeof english = {
  formulas: {
    lichess:
      "Lichess'in kendi formülleri: her değerlendirme kazanma şansına çevrilir; oyunun oranı, hamlelerin ağırlıklı ortalaması ile harmonik ortalamasının tam ortasıdır.",
    wdl: "Her hamlenin bedeli, motorun galibiyet, beraberlik ve yenilgi olasılıklarına göre beklenen sonuçtan götürdüğü kadardır. Oran, hamle doğruluklarının düz ortalamasıdır.",
    chesscom:
      "Etiketler, Chess.com'un yayımladığı eşiklerin Lichess eğrisine uygulanmasıyla bulunur. Sitenin doğruluk formülü gizli olduğu için buradaki formül sitenin 302 oyununa uyarlandı: daha yatık bir eğri ve kötü hamlelere daha çok ağırlık veren bir ortalama.",
    cp50: "Hamlenin doğruluğu, hata eşiği kadar (varsayılan 50) her santipiyon kaybında yarıya iner. Oran, hamlelerin düz ortalamasıdır.",
    cp100:
      "Hamlenin doğruluğu, hata eşiği kadar (varsayılan 100) her santipiyon kaybında yarıya iner. Oran, hamlelerin düz ortalamasıdır.",
  },
  more: (n) => `${n} hamle daha`,
  fewer: "Daha az göster",
  rescored: {
    afresh: "Bu inceleme eski bir sürümle kaydedilmiş; kayıtlı aramadan yeniden puanlandı.",
    same: "Doğruluk oranları değişmedi.",
    kept: (figures) => `Geçmiş ve Gidişat kayıtlı oranları göstermeyi sürdürür (${figures}).`,
  },
  thresholds: {
    title: "Başka eşikler dene",
    hint: "Her sayı, o etiketi getiren en küçük kayıptır: son iki modelde santipiyon, diğerlerinde yüz üzerinden puan. Etiketler siz yazdıkça değişir; yeni arama gerekmez.",
    best: "En iyi sayılacak en büyük kayıp (santipiyon)",
    bestHint: "Boş bırakırsanız yalnızca motorun ilk tercihi en iyi sayılır.",
    changed:
      "Bu sayfa ve indirdiğiniz dosyalar artık sizin eşiklerinizi kullanıyor. Kayıtlı inceleme değişmedi.",
    reset: "İncelemenin kendi eşiklerine dön",
  },
  notes: "Oranlara güvenmeden önce",
  caveat: caveatText,
  study: {
    title: "Ders çıkarılacak konumlar",
    none: "Büyük ya da belirgin bir hata yok. Yine de her hamleyi yeniden deneyebilirsiniz.",
    decisive: "Oyunun sonucunu bu hamle belirledi",
    played: { white: "Beyazla ben oynadım", black: "Siyahla ben oynadım" },
    you: (side) => `${side} (siz)`,
    start: "Başlangıç konumu",
    moves: "Hamleler",
    retry: "Bu hamleyi yeniden dene",
    refutation: "Çürütme",
    reply: "En iyi yanıt",
    bestLine: "En iyi devam yolu",
    seeking: "Motor en iyi hamleyi arıyor…",
    noAnswer:
      "Dosyada daha iyi bir hamle verilmemiş; bu hamleyi yeniden denemek için bir motor gerekiyor.",
    errorsOf: { white: "Beyazın hataları", black: "Siyahın hataları" },
    board: (fen) => `Satranç tahtası: ${fen}`,
    task: (side, move) => `${common.sides[side]} burada ${move} oynadı. Siz ne oynardınız?`,
    withoutBoard: "Hamleyi listeden seç",
    move: "Hamle",
    play: "Oyna",
    promotions: { q: "Vezir", r: "Kale", b: "Fil", n: "At" },
    searching: "motor inceliyor…",
    outcomes: {
      best: "en iyi hamle bu.",
      sound: "bu da iyi, hata değil.",
      played: "oyunda oynanan hamle bu. Başka bir hamle deneyin.",
      error: "bu bir hata. Başka bir hamle deneyin.",
      unknown: "bu hamleyi değerlendirmek için bir motor gerekiyor.",
    },
    again: "Yeniden dene",
    show: "Yanıtı göster",
    better: "Daha iyisi",
    engineLine: "Motorun devam yolu:",
    graph: "Hamle hamle beyazın kazanma şansı",
    previous: "Önceki hamle",
    next: "Sonraki hamle",
    flip: "Çevir",
    analyse: "Analiz et",
    ungraded: "notlanmadı",
    seconds: (seconds) => `${seconds} sn`,
    hasty: "Süre varken aceleyle oynandı",
    wellPlayed: "İyi hamleler",
  },
  board: {
    fen: "Konum (FEN)",
    setUp: "Konumu kur",
    toReview: "İncelemeye dön",
    leave: "Varyanttan çık",
    mainLine: "Ana yol",
    variation: (n) => `Varyant ${n}`,
    chance: "Beyazın kazanma şansı",
    noEngine: "Motor bulunamadığı için hamleler değerlendirilmiyor.",
    cutLink: "Bu bağlantı yarıda kesilmiş; oyunun tamamı içinde yok. Bağlantıyı yeniden isteyin.",
  },
  causes: {
    mate: "Zorunlu bir mat doğdu ya da kaçtı. Mat, santipiyon modellerinde on piyon, galibiyet/beraberlik/yenilgi modelinde kesin sonuç demek; Lichess ise onu kendi kurallarıyla etiketliyor.",
    decided:
      "Motor iki durumda da aynı tarafın kazanmasını bekliyor; beklenen sonuç pek değişmiyor.",
    still_drawn: "Motor iki durumda da beraberlik bekliyor; beklenen sonuç pek değişmiyor.",
    tipping: "Sonuç henüz belli olmadığı için birkaç santipiyon onu belirgin biçimde değiştiriyor.",
    thresholds: "Modeller etiketler arasındaki sınırları farklı yerlere çiziyor.",
  },
  figures: {
    title: "Doğruluk",
    range: (low, high) => `başka seçimlerle ${low} ile ${high} arası`,
    rangeCovers: (depth, engines) =>
      `Oran Lichess modeline göredir. Aralık beş modelin hepsini${engines ? ", her motoru" : ""}${depth === null ? "" : `, ${depth} ve üzerindeki bütün derinlikleri`} kapsar.`,
    by: (model) => `doğruluk, ${model}`,
    error: (points) => `sitenin oranından ortalama ${points} puan sapar`,
    byModel: "Modele göre doğruluk",
    counts: "Her oranın altında: küçük hata / hata / büyük hata sayısı.",
    acpl: "Ortalama santipiyon kaybı (en çok 10 piyonluk üstünlük sayılır):",
    withinCap: "Bu sınırın ötesinde oynanan hamleleri sayma",
  },
  phases: {
    title: "Oyun evresine göre hatalar",
    count: (errors, moves) => `${moves} hamlede ${errors}`,
    parts: {
      opening: "Açılış",
      middlegame: "Oyun ortası",
      endgame: "Oyun sonu",
      time_pressure: "Sürenin son %10'unda",
    },
  },
  differences: {
    models: "Modellerin ayrıştığı hamleler",
    score: "Değerlendirme",
    modelsAgree: "Modeller bütün hatalarda hemfikir.",
    depth: "Derinliğe göre doğruluk",
    depthWhy:
      "Aynı arama daha erken dursaydı çıkacak oranlar. Son oranlara hataların ikinci araması da dahildir.",
    depthAxis: "Derinlik",
    changes: (from) => `${from} derinliğinden sonra değişen etiketler`,
    noChanges: "Yok.",
    when: (depth) => (depth === null ? "ikinci arama" : `derinlik ${depth}`),
    engines: (other) => `${other} ile karşılaştırma`,
    enginesAgree: "İki motor da aynı hataları buluyor.",
  },
  method: {
    heading: "Oranların ardında",
    title: "Bu oranlar nasıl hesaplandı",
    exports: {
      pgn: "Açıklamalı PGN",
      json: "JSON",
      csv: "CSV (özet)",
      "csv-moves": "CSV (hamleler)",
    },
    share: "Bağlantı olarak gönder",
    link: "Bu oyunun bağlantısı",
    linkHint: "Hamleler bağlantının içindedir; açan kişi oyunu kendi cihazında inceler.",
    localLinkHint:
      "Bu bağlantı tıklanınca yalnızca bu bilgisayarda açılır. Alan kişi onu kendi hakem programında ya da web sitesinde “PGN yapıştırın” alanına yapıştırmalıdır. hakem kullanmayan birine PGN dosyasını gönderin.",
    forget: "Bu incelemeyi sil",
    forgetWarning: "İnceleme gidişattan da çıkar. Bu işlem geri alınamaz.",
    confirm: "Sil",
  },
};
