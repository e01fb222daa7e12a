import type { Caveat, Problem } from "../types.gen.ts";
import type { en } from "./en.ts";

const sides = { white: "Beyaz", black: "Siyah" };
const ofSide = { white: "Beyazın", black: "Siyahın" };
const models = {
  lichess: "Lichess",
  wdl: "Galibiyet/beraberlik/yenilgi",
  chesscom: "Chess.com (yaklaşık)",
  cp50: "Santipiyon, katı",
  cp100: "Santipiyon, hoşgörülü",
};

const whole = (n: number): string => n.toLocaleString("tr");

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

function problem(found: Problem): string {
  switch (found.kind) {
    case "variant":
      return `${found.name} standart satranç değil.`;
    case "bad_start":
      return `Başlangıç konumu (FEN) kullanılamıyor (${found.detail}).`;
    case "no_start":
      return `Hamleler ${found.number}. hamleden başlıyor, ama o konumu veren bir FEN etiketi yok.`;
    case "no_moves":
      return "Oyunda hiç hamle yok.";
    case "not_a_move":
      return "Bu bir hamle değil.";
    case "turkish_letters":
      return "Türkçe notasyona benziyor. Türkçe taş harfleri kutusunu işaretleyin.";
    case "illegal_move":
      return "Hamle kurallara aykırı.";
    case "ambiguous_move":
      return "Hangi taşın oynadığı ya da piyonun neye terfi ettiği belli değil.";
    case "unclosed_comment":
      return "{ ile açılan yorum kapatılmamış.";
    case "unclosed_variation":
      return "( ile açılan varyant kapatılmamış.";
    case "too_large":
      return `Oyun boyut sınırını aşıyor (${found.limit}).`;
    case "bad_json":
      return `Bu kayıt Lichess'in dışa aktardığı biçimde değil (${found.detail}).`;
    case "no_evaluations":
      return "Dosyada bu oyunun değerlendirmeleri yok; bir motor gerekiyor.";
    case "no_chess960":
      return `${found.engine} Satranç960 oynayamıyor.`;
    case "engine_failed":
      return `Motor yanıt veremedi (${found.detail}).`;
  }
}

function caveat(found: Caveat): string {
  switch (found.kind) {
    case "file_scores":
      return `Motor çalıştırılmadı; dosyada kayıtlı değerlendirmeler kullanıldı (kaynak: ${stampValue(found.origin)}). Bunlar yeniden aranmadı; galibiyet/beraberlik/yenilgi de onlardan tahmin edildi.`;
    case "missing_scores":
      return `Dosyada ${found.moves} hamlenin değerlendirmesi eksik olduğu için doğruluk verilmiyor.`;
    case "unknown_start":
      return "Dosyada başlangıç konumunun değerlendirmesi olmadığı için ilk hamle notlanmadı.";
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
      return `${ofSide[found.side]} “${models[found.model]}” modelindeki %${found.high.toFixed(0)} oranı cömert bir ölçeğe ya da eşiklere dayanıyor: en katı model %${found.low.toFixed(0)} veriyor.`;
    case "second_choice":
      return "Motorun ikinci tercihi bir insan için en pratik hamle olabilir: biraz kaybettiren ama güvenli ve sade bir hamle, en iyisinden daha çok oyun kazandırabilir.";
  }
}

export const tr: typeof en = {
  title: "Satranç incelemesi",
  tabs: { start: "Yeni inceleme", history: "Geçmiş", trend: "Gidişat" },
  sides,
  model: "Puanlama modeli",
  models,
  shortModels: {
    lichess: "Lichess",
    wdl: "G/B/Y",
    chesscom: "≈ Chess.com",
    cp50: "Katı",
    cp100: "Hoşgörülü",
  },
  formulas: {
    lichess:
      "Lichess'in kendi formülleri: her değerlendirme kazanma şansına çevrilir; oyunun oranı, hamlelerin ağırlıklı ortalaması ile harmonik ortalamasının tam ortasıdır.",
    wdl: "Her hamlenin bedeli, motorun galibiyet, beraberlik ve yenilgi olasılıklarına göre beklenen sonuçtan götürdüğü kadardır. Oran, hamle doğruluklarının düz ortalamasıdır.",
    chesscom:
      "Chess.com'un yayımladığı eşikler Lichess eğrisine uygulanır ve düz ortalama alınır. Sitenin kendi eğrisi oyuncunun puanına bağlıdır, doğruluk formülü de gizlidir; bu yüzden orada başka oranlar görürsünüz.",
    cp50: "Hamlenin doğruluğu, hata eşiği kadar (varsayılan 50) her santipiyon kaybında yarıya iner. Oran, hamlelerin düz ortalamasıdır.",
    cp100:
      "Hamlenin doğruluğu, hata eşiği kadar (varsayılan 100) her santipiyon kaybında yarıya iner. Oran, hamlelerin düz ortalamasıdır.",
  },
  checkmate: "mat",
  more: (n) => `${n} hamle daha`,
  notes: "Oranlara güvenmeden önce",
  problem,
  caveat,
  stampNames: {
    best: "En iyi hamle",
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
  games: {
    number: "No",
    players: "Oyuncular",
    date: "Tarih",
    result: "Sonuç",
    moves: "Hamle",
    evals: "Dosyada değerlendirme",
    yes: "var",
    no: "yok",
    lessons: "Ders konumu",
    method: "Yöntem",
    byLichess:
      "Doğruluk Lichess modeline göredir. Diğer modellerdeki aralığı incelemenin içinde görebilirsiniz.",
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
  skipped: {
    count: (n) => `${whole(n)} oyun atlandı:`,
    place: (game, line) => `${game}. oyun (satır ${line})`,
    rest: "Tümünü görmek için: hakem chess list DOSYA",
  },
  study: {
    title: "Ders çıkarılacak konumlar",
    agreed: "Bütün modeller ve aramalar bu hamleleri hata sayıyor. En ağırı başta.",
    none: "Bu oyunda bütün modellerin ve aramaların birlikte hata saydığı bir hamle yok.",
    errorsOf: { white: "Beyazın hataları", black: "Siyahın hataları" },
    board: (fen) => `Satranç tahtası: ${fen}`,
    task: (side, move) => `${sides[side]} burada ${move} oynadı. Tahtada daha iyi bir hamle bulun.`,
    withoutBoard: "Hamleyi listeden seç",
    move: "Hamle",
    play: "Oyna",
    promotions: { q: "Vezir", r: "Kale", b: "Fil", n: "At" },
    searching: "motor inceliyor…",
    outcomes: {
      best: "en iyi hamle bu.",
      sound: "bu da iyi, hata değil.",
      played: "oyunda oynanan hamle bu. Başka bir hamle deneyin.",
      error: "bu da hata. Başka bir hamle deneyin.",
      unknown: "bu hamleyi değerlendirmek için bir motor gerekiyor.",
    },
    again: "Yeniden dene",
    show: "Daha iyi devam yolunu göster",
    better: "Daha iyisi:",
    engineLine: "Motorun devam yolu:",
    graph: "Her yarım hamlede beyazın kazanma şansı (%)",
    ply: "Yarım hamle",
    previous: "Önceki hamle",
    next: "Sonraki hamle",
    flip: "Tahtayı çevir",
    ungraded: "notlanmadı",
    rechecked: "daha derin yeniden arandı",
  },
  costs: (of) =>
    `${of.swing} değişimi ${of.centipawns} santipiyona, galibiyet/beraberlik/yenilgi modelinde beklenen sonuçtan ${of.wdl} puana, Lichess'in daha yatık eğrisinde ise ${of.lichess} puana mal oluyor`,
  causes: {
    mate: "zorunlu mat, santipiyon modellerinde on piyon, galibiyet/beraberlik/yenilgi modelinde kesin sonuç demek; Lichess ise onu kendi kurallarıyla etiketliyor",
    decided:
      "motor iki durumda da aynı tarafın kazanmasını bekliyor, bu yüzden beklenen sonuç pek değişmiyor",
    still_drawn:
      "motor iki durumda da beraberlik bekliyor, bu yüzden beklenen sonuç pek değişmiyor",
    tipping:
      "sonuç burada henüz belli olmadığı için bu santipiyonlar onu belirgin biçimde değiştiriyor",
    thresholds: "modeller etiketler arasındaki sınırları farklı yerlere çiziyor",
  },
  figures: {
    title: "Doğruluk",
    range: (low, high) => `başka seçimlerle ${low} ile ${high} arası`,
    rangeCovers: (depth, engines) =>
      `Oran Lichess modeline göredir. Aralık beş modelin hepsini${engines ? ", her motoru" : ""}${depth === null ? "" : `, ${depth} ve üzerindeki bütün derinlikleri`} kapsar.`,
    byModel: "Modele göre doğruluk",
    counts:
      "Her oranın altında: küçük hata / hata / büyük hata sayısı. Chess.com eğrisini ve doğruluk formülünü gizli tuttuğu için burada yalnızca eşikleri kullanılıyor.",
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
    title: "Bu oranlar nasıl hesaplandı",
    exports: {
      pgn: "Açıklamalı PGN",
      json: "JSON",
      csv: "CSV (özet)",
      "csv-moves": "CSV (hamleler)",
    },
    forget: "Bu incelemeyi sil",
    forgetWarning: "İnceleme gidişattan da çıkar. Bu işlem geri alınamaz.",
    confirm: "Sil",
  },
  history: {
    title: "Kayıtlı incelemeler",
    empty: "Oyuncu adı içeren kayıtlı bir inceleme henüz yok.",
    none: "Henüz kayıtlı inceleme yok.",
    more: "Daha fazla göster",
  },
  trend: {
    player: "Oyuncu",
    otherName: "Bu oyuncunun başka bir adı",
    join: "Adı ekle",
    names: "Tek oyuncu sayılan adlar:",
    separate: (name) => `${name} adını ayır`,
    none: "Kayıtlı incelemelerde bu ada ait bir doğruluk oranı yok.",
    split:
      "Bu oyunlar farklı yöntemlerle ölçüldüğü için oranları birleştirilmiyor. Tek bir gidişat görmek için oyunları yeniden inceleyin.",
    games: "Oyun sayısı",
    game: "Oyun",
    accuracy: "Doğruluk",
    mean: "Ortalama",
    moving: (games) => `Son ${games} oyunun ortalaması`,
    chart: "Eskiden yeniye, oyun oyun doğruluk",
    averaging:
      "Bunlar oyun oranlarının düz ortalamasıdır: uzunluğu ne olursa olsun her oyun bir kez sayılır. Oyunlar oynanma sırasındadır; açmak için birine tıklayın.",
    again: "Kayıtlı oyunları yeniden incele",
    againWhy:
      "Motoru güncelledikten ya da ayarları değiştirdikten sonra oyuncunun bütün oyunlarını tek bir gidişatta toplar. Eski incelemeler silinmez.",
    againButton: "Yeniden incele",
  },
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
