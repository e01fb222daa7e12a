/** The text of lists of games, and of games that cannot be read. */
import type { Problem } from "../types.gen.ts";
import { count, whole } from "./common.ts";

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
    case "turkish_letters":
      return "This looks like Turkish notation. Tick the box for Turkish piece letters.";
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
      return `This is not a game as Lichess exports it: ${found.detail}.`;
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
