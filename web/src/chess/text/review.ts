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
      "The labels use Chess.com's published thresholds on Lichess's curve. Its accuracy formula is secret, so this one was fitted to 302 of its games: a flatter curve, and a mean that weighs bad moves more.",
    cp50: "A move's accuracy halves with every mistake's worth of centipawns that it loses (50 by default). The figure is the plain mean.",
    cp100:
      "A move's accuracy halves with every mistake's worth of centipawns that it loses (100 by default). The figure is the plain mean.",
  },
  more: (n: number) => `${n} more`,
  fewer: "Show fewer",
  rescored: {
    afresh: "This review was stored by an earlier version, and is scored afresh from its search.",
    same: "Its accuracies have not changed.",
    kept: (figures: string) => `History and Trend keep the stored figures (${figures}).`,
  },
  thresholds: {
    title: "Try other thresholds",
    hint: "Each number is the least loss that earns its label: in centipawns for the last two models, and otherwise in points of a hundred. The labels follow as you type, with no new search.",
    best: "Count as best within (centipawns)",
    bestHint: "Left empty, only the engine's first choice is best.",
    mustRise: (model: string) =>
      `${model}: give four numbers, none smaller than the one before it.`,
    badMargin: (max: number) => `Give a whole number up to ${max}, or nothing.`,
    changed: "This page and its exports now use your thresholds. The stored review is unchanged.",
    reset: "Back to the review's own",
  },
  notes: "Before you trust the figures",
  caveat: caveatInEnglish,
  study: {
    title: "Positions to learn from",
    none: "No blunder or clear mistake. Any move can still be tried again.",
    decisive: "This move decided the game",
    played: { white: "I played White", black: "I played Black" },
    you: (side: string) => `${side} (you)`,
    start: "Starting position",
    moves: "Moves",
    retry: "Try this move again",
    refutation: "Refutation",
    reply: "Best reply",
    bestLine: "Best line",
    seeking: "The engine is looking for the best move…",
    noAnswer: "The file names no better move, so it takes an engine to try this one again.",
    errorsOf: { white: "White's errors", black: "Black's errors" },
    board: (fen: string) => `Chessboard: ${fen}`,
    task: (side: Side, move: string) =>
      `${commonEn.sides[side]} played ${move} here. What would you play?`,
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
    show: "Show the answer",
    better: "Better",
    engineLine: "Engine's line:",
    graph: "White's chance of winning, move by move",
    previous: "Previous move",
    next: "Next move",
    flip: "Flip",
    ungraded: "not graded",
  },
  causes: {
    mate: "A forced mate came or went. It is ten pawns to the centipawn models and a certain result to win/draw/loss, while Lichess labels it by rules of its own.",
    decided: "The engine expects the same side to win either way, so the result hardly moves.",
    still_drawn: "The engine expects a draw either way, so the result hardly moves.",
    tipping: "The result is still open, so a few centipawns move it clearly.",
    thresholds: "The models draw the lines between their labels in different places.",
  },
  figures: {
    title: "Accuracy",
    range: (low: string, high: string) => `${low} to ${high} under other choices`,
    rangeCovers: (depth: number | null, engines: boolean) =>
      `The figure is by Lichess's model. The range covers all five models${engines ? ", each engine" : ""}${depth === null ? "" : ` and every depth from ${depth} on`}.`,
    by: (model: string) => `accuracy, ${model}`,
    error: (points: string) => `${points} points from the site's own, on average`,
    byModel: "Accuracy by model",
    counts: "Below each figure: inaccuracies / mistakes / blunders.",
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
    score: "Score",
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
    heading: "Behind the figures",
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
    mustRise: (model) => `${model}: dört sayı girin; hiçbiri öncekinden küçük olmasın.`,
    badMargin: (max) => `En çok ${max} olan bir tam sayı girin ya da boş bırakın.`,
    changed:
      "Bu sayfa ve indirdiğiniz dosyalar artık sizin eşiklerinizi kullanıyor. Kayıtlı inceleme değişmedi.",
    reset: "İncelemenin kendi eşiklerine dön",
  },
  notes: "Oranlara güvenmeden önce",
  caveat: caveatInTurkish,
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
    task: (side, move) => `${commonTr.sides[side]} burada ${move} oynadı. Siz ne oynardınız?`,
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
    show: "Yanıtı göster",
    better: "Daha iyisi",
    engineLine: "Motorun devam yolu:",
    graph: "Hamle hamle beyazın kazanma şansı",
    previous: "Önceki hamle",
    next: "Sonraki hamle",
    flip: "Çevir",
    ungraded: "notlanmadı",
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
    forget: "Bu incelemeyi sil",
    forgetWarning: "İnceleme gidişattan da çıkar. Bu işlem geri alınamaz.",
    confirm: "Sil",
  },
};
