/** The text of a review. */
import type { Caveat, Side } from "../types.gen.ts";
import { en as commonEn, tr as commonTr, count } from "./common.ts";
import { noteInEnglish, noteInTurkish } from "./games.ts";
import { en as reasonsEn, tr as reasonsTr } from "./reasons.ts";

const ofSide = { white: "Beyazın", black: "Siyahın" };

function caveatInEnglish(found: Caveat): string {
  switch (found.kind) {
    case "file_scores":
      return `No engine was run: the scores are those stored in the file, from ${found.origin}. They were not searched again, and win/draw/loss is estimated from them.`;
    case "missing_scores":
      return `The file lacks the scores of ${count(found.moves, "move")}, so no accuracy is given.`;
    case "unknown_start":
      return "The file has no score for the starting position, so the first move is not graded.";
    case "import":
      return noteInEnglish(found.note);
    case "null_move":
      return "The game is reviewed up to its first null move.";
    case "trailing_text":
      return `The text from “${found.word}” on follows the last move, and was left out.`;
    case "not_rechecked":
      return "Errors were not searched again more deeply, so some may be false.";
    case "few_moves":
      return `${commonEn.sides[found.side]}'s highest figures rest on only ${count(found.moves, "move")}.`;
    case "decided":
      return `${commonEn.sides[found.side]}'s highest figures include ${found.decided} of ${found.moves} moves made in a game already decided, where almost any move keeps the result.`;
    case "generous":
      return `${commonEn.sides[found.side]}'s ${found.high.toFixed(0)}% under “${commonEn.models[found.model]}” rests on a generous scale or thresholds: the strictest model gives ${found.low.toFixed(0)}%.`;
    case "unclaimed_draw":
      return `A draw by ${reasonsEn.draws[found.rule]} could have been claimed at ${found.at}, so that move counts as 0.00. Play went on, and nobody is charged for not claiming it.`;
    case "second_choice":
      return "The engine's second choice can be a person's most practical one: a safe, simple move that loses a little may win more games than the best.";
  }
}

function caveatInTurkish(found: Caveat): string {
  switch (found.kind) {
    case "file_scores":
      return `Motor çalıştırılmadı; dosyada kayıtlı değerlendirmeler kullanıldı (kaynak: ${found.origin === "an unknown source" ? "bilinmiyor" : found.origin}). Bunlar yeniden aranmadı; galibiyet/beraberlik/yenilgi de onlardan tahmin edildi.`;
    case "missing_scores":
      return `Dosyada ${found.moves} hamlenin değerlendirmesi eksik olduğu için doğruluk verilmiyor.`;
    case "unknown_start":
      return "Dosyada başlangıç konumunun değerlendirmesi olmadığı için ilk hamle notlanmadı.";
    case "import":
      return noteInTurkish(found.note);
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
      return `${ofSide[found.side]} “${commonTr.models[found.model]}” modelindeki %${found.high.toFixed(0)} oranı cömert bir ölçeğe ya da eşiklere dayanıyor: en katı model %${found.low.toFixed(0)} veriyor.`;
    case "unclaimed_draw":
      return `${reasonsTr.san(found.at)} hamlesinde beraberlik istenebilirdi (${reasonsTr.draws[found.rule]}); bu yüzden o hamle 0,00 sayıldı. Oyun sürdü ve beraberlik istemediği için kimseden puan kırılmadı.`;
    case "second_choice":
      return "Motorun ikinci tercihi bir insan için en pratik hamle olabilir: biraz kaybettiren ama güvenli ve sade bir hamle, en iyisinden daha çok oyun kazandırabilir.";
  }
}

export const en = {
  formulas: {
    lichess:
      "Lichess's own formulas: each score becomes a chance of winning, and the game's figure lies halfway between a weighted and a harmonic mean of the moves.",
    wdl: "Each move costs what it takes from the expected result, by the engine's chances of a win, a draw and a loss. The figure is the plain mean of the moves' accuracies.",
    chesscom:
      "Chess.com's published thresholds on Lichess's curve, with a plain mean. Its own curve depends on the rating and its accuracy formula is secret, so the site will show other figures.",
    cp50: "A move's accuracy halves with every mistake's worth of centipawns that it loses (50 by default). The figure is the plain mean.",
    cp100:
      "A move's accuracy halves with every mistake's worth of centipawns that it loses (100 by default). The figure is the plain mean.",
  },
  more: (n: number) => `${n} more`,
  notes: "Before you trust the figures",
  caveat: caveatInEnglish,
  study: {
    title: "Positions to learn from",
    agreed: "Every model and every search calls these moves errors. The worst comes first.",
    none: "No move in this game is an error by every model and every search.",
    errorsOf: { white: "White's errors", black: "Black's errors" },
    board: (fen: string) => `Chessboard: ${fen}`,
    task: (side: Side, move: string) =>
      `${commonEn.sides[side]} played ${move} here. Find a better move on the board.`,
    withoutBoard: "Choose a move from a list",
    move: "Move",
    play: "Play",
    promotions: { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" },
    searching: "the engine is looking at it…",
    outcomes: {
      best: "that is the best move.",
      sound: "that is good too, and no error.",
      played: "that is the move from the game. Try another.",
      error: "that is an error too. Try another.",
      unknown: "it takes an engine to judge this move.",
    },
    again: "Try again",
    show: "Show the better line",
    better: "Better:",
    engineLine: "Engine's line:",
    graph: "White's chance of winning (%), by half-move",
    ply: "Half-move",
    previous: "Previous move",
    next: "Next move",
    flip: "Flip the board",
    ungraded: "not graded",
    rechecked: "searched again, deeper",
  },
  costs: (of: Record<"swing" | "centipawns" | "wdl" | "lichess", string>) =>
    `${of.swing} costs ${of.centipawns} centipawns, ${of.wdl} points of expected result by win/draw/loss and ${of.lichess} on Lichess's flatter curve`,
  causes: {
    mate: "a forced mate is ten pawns to the centipawn models and a certain result to win/draw/loss, while Lichess labels it by rules of its own",
    decided: "the engine expects the same side to win either way, so the result hardly moves",
    still_drawn: "the engine expects a draw either way, so the result hardly moves",
    tipping: "the result is still open here, so these centipawns move it clearly",
    thresholds: "the models draw the lines between their labels in different places",
  },
  figures: {
    title: "Accuracy",
    range: (low: string, high: string) => `${low} to ${high} under other choices`,
    rangeCovers: (depth: number | null, engines: boolean) =>
      `The figure is by Lichess's model. The range covers all five models${engines ? ", each engine" : ""}${depth === null ? "" : ` and every depth from ${depth} on`}.`,
    byModel: "Accuracy by model",
    counts:
      "Below each figure: inaccuracies / mistakes / blunders. Chess.com keeps its curve and its accuracy formula secret, so only its thresholds are used here.",
    acpl: "Average centipawn loss, capped at 10 pawns:",
    withinCap: "Leave out the moves made beyond the cap",
  },
  phases: {
    title: "Errors by phase",
    count: (errors: number, moves: number) => `${errors} in ${count(moves, "move")}`,
    parts: {
      opening: "Opening",
      middlegame: "Middlegame",
      endgame: "Endgame",
      time_pressure: "Under 10% of the clock",
    },
  },
  differences: {
    models: "Where the models differ",
    modelsAgree: "The models agree on every error.",
    depth: "Accuracy against depth",
    depthWhy:
      "What the same search would have said had it stopped sooner. The final figures also include the second search of the errors.",
    depthAxis: "Depth",
    changes: (from: number) => `Labels that change after depth ${from}`,
    noChanges: "None.",
    when: (depth: number | null): string => (depth === null ? "searched again" : `depth ${depth}`),
    engines: (other: string) => `Compared with ${other}`,
    enginesAgree: "The two engines find the same errors.",
  },
  method: {
    title: "How these figures were made",
    exports: {
      pgn: "Annotated PGN",
      json: "JSON",
      csv: "CSV (summary)",
      "csv-moves": "CSV (moves)",
    },
    forget: "Delete this review",
    forgetWarning: "The review also leaves the trend. This cannot be undone.",
    confirm: "Delete",
  },
};

export const tr: typeof en = {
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
  more: (n) => `${n} hamle daha`,
  notes: "Oranlara güvenmeden önce",
  caveat: caveatInTurkish,
  study: {
    title: "Ders çıkarılacak konumlar",
    agreed: "Bütün modeller ve aramalar bu hamleleri hata sayıyor. En ağırı başta.",
    none: "Bu oyunda bütün modellerin ve aramaların birlikte hata saydığı bir hamle yok.",
    errorsOf: { white: "Beyazın hataları", black: "Siyahın hataları" },
    board: (fen) => `Satranç tahtası: ${fen}`,
    task: (side, move) =>
      `${commonTr.sides[side]} burada ${move} oynadı. Tahtada daha iyi bir hamle bulun.`,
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
};
