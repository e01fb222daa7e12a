/** The text of lists of games, and of games that cannot be read. */
import type { ImportNote, PieceLetters, Problem } from "../types.gen.ts";
import { count, whole } from "./common.ts";

/** `Spanish or Italian`, in the language of the page. */
function languageNames(locale: string, codes: PieceLetters[], type: Intl.ListFormatType): string {
  const names = new Intl.DisplayNames(locale, { type: "language" });
  return new Intl.ListFormat(locale, { type }).format(codes.map((code) => names.of(code) ?? code));
}

export function noteInEnglish(note: ImportNote): string {
  switch (note.kind) {
    case "letters":
      return `The piece letters were read as ${languageNames("en", note.languages, "disjunction")}.`;
    case "board_signal":
      return `The last move, ${note.word}, is illegal and was left out. An electronic board records such a move when the kings are put in the centre to show the result.`;
    case "comma_scores":
      return `Scores such as ${note.example} are ambiguous: pawns with a decimal comma, or ChessBase's centipawns and depth. By their size they were read as ${note.as_pawns ? "pawns" : "centipawns"}.`;
  }
}

export function noteInTurkish(note: ImportNote): string {
  switch (note.kind) {
    case "letters":
      return `Taş harfleri ${languageNames("tr", note.languages, "disjunction")} olarak okundu.`;
    case "board_signal":
      return `Son hamle (${note.word}) kurallara aykırı olduğu için alınmadı. Elektronik tahtalar, sonucu göstermek için şahlar merkeze konduğunda böyle bir hamle kaydeder.`;
    case "comma_scores":
      return `${note.example} gibi değerler iki türlü okunabilir: virgüllü piyon değeri ya da ChessBase'in santipiyon ve derinlik yazımı. Büyüklüklerine bakılarak ${note.as_pawns ? "piyon" : "santipiyon"} sayıldılar.`;
  }
}

function problemInEnglish(found: Problem): string {
  switch (found.kind) {
    case "variant":
      return `${found.name} is not standard chess.`;
    case "bad_start":
      return `The starting position (FEN) cannot be used: ${found.detail}.`;
    case "no_start":
      return `The moves begin at number ${found.number}, and no FEN tag gives the position there.`;
    case "no_moves":
      return "The game has no moves.";
    case "not_a_move":
      return "This is not a move.";
    case "no_variant_start":
      return `This game of ${found.name} lacks its starting position (a FEN tag).`;
    case "still_playing":
      return "The game was still being played. hakem reviews only finished games.";
    case "turkish_letters":
    case "other_letters":
      return "The piece letters are not English, and in no language that hakem knows are the moves legal.";
    case "ambiguous_letters":
      return `The piece letters give different games in ${languageNames("en", found.languages, "conjunction")}. Choose their language, or add more moves.`;
    case "archive_list":
      return "This is Chess.com's list of months, which holds no games. Fetch them by your user name.";
    case "error_answer":
      return `This is a site's error message, and no game: ${found.message}`;
    case "illegal_move":
      return "The move is illegal.";
    case "ambiguous_move":
      return "The move does not say which piece moves, or what the pawn becomes.";
    case "unclosed_comment":
      return "A comment opened with { is never closed.";
    case "unclosed_variation":
      return "A variation opened with ( is never closed.";
    case "too_large":
      return `The game is over the limit of ${found.limit}.`;
    case "bad_json":
      return `This is not a game as Lichess or Chess.com exports it: ${found.detail}.`;
    case "no_evaluations":
      return "The file holds no evaluations of this game, so it needs an engine.";
    case "no_chess960":
      return `${found.engine} cannot play Chess960.`;
    case "engine_failed":
      return `The engine failed: ${found.detail}.`;
  }
}

function problemInTurkish(found: Problem): string {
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
    case "no_variant_start":
      return `Bu ${found.name} oyununun başlangıç konumu (FEN etiketi) eksik.`;
    case "still_playing":
      return "Oyun henüz bitmemişti. hakem yalnızca bitmiş oyunları inceler.";
    case "turkish_letters":
    case "other_letters":
      return "Taş harfleri İngilizce değil; hamleler hakem'in bildiği başka hiçbir dilde de kurallara uymuyor.";
    case "ambiguous_letters":
      return `Taş harfleri ${languageNames("tr", found.languages, "conjunction")} okunduğunda farklı oyunlar çıkıyor. Harflerin dilini seçin ya da oyunun devamını ekleyin.`;
    case "archive_list":
      return "Bu, Chess.com'un ay listesi; içinde oyun yok. Oyunları kullanıcı adınızla getirin.";
    case "error_answer":
      return `Bu bir oyun değil, sitenin hata iletisi: ${found.message}`;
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
      return `Bu kayıt Lichess'in ya da Chess.com'un dışa aktardığı biçimde değil (${found.detail}).`;
    case "no_evaluations":
      return "Dosyada bu oyunun değerlendirmeleri yok; bir motor gerekiyor.";
    case "no_chess960":
      return `${found.engine} Satranç960 oynayamıyor.`;
    case "engine_failed":
      return `Motor yanıt veremedi (${found.detail}).`;
  }
}

export const en = {
  problem: problemInEnglish,
  games: {
    number: "No.",
    players: "Players",
    date: "Date",
    result: "Result",
    moves: "Moves",
    evals: "Scores in file",
    yes: "yes",
    no: "no",
    lessons: "To learn from",
    method: "Method",
    byLichess: "Accuracy by Lichess's model. Each review shows its range under the other models.",
  },
  skipped: {
    count: (n: number) => `${count(n, "game")} skipped:`,
    place: (game: number, line: number) => `Game ${game} (line ${line})`,
    rest: "For all of them, run: hakem chess list FILE",
  },
};

export const tr: typeof en = {
  problem: problemInTurkish,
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
  skipped: {
    count: (n) => `${whole(n)} oyun atlandı:`,
    place: (game, line) => `${game}. oyun (satır ${line})`,
    rest: "Tümünü görmek için: hakem chess list DOSYA",
  },
};
