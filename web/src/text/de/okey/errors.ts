import type { errors as english } from "../../en/okey/errors.ts";
import { eachCard, nearest, oneCard } from "../../okey.ts";
import { named } from "./cards.ts";
import { points } from "./counts.ts";
import { rulesFault } from "./rulesFault.ts";

export const errors: typeof english = {
  seen: ({ card }) => `Die ${oneCard(card, named)} wurde schon eingegeben.`,
  not_seen: ({ card }) => `Die ${oneCard(card, named)} wurde noch nicht eingegeben.`,
  not_held: ({ card }) => `Die ${oneCard(card, named)} ist nicht auf der Hand.`,
  too_many_cards: () => "Die Hand ist voll. Vor der nächsten Karte kommt ein Zug.",
  no_combination: ({ cards }) => `Das ist weder Drilling noch Straße: ${eachCard(cards, named)}.`,
  breaks_move: ({ number, played, corrected }) =>
    `Damit wäre Zug ${number} (${eachCard(played, named)}) ungültig: ${eachCard(corrected, named)} ist weder Drilling noch Straße.`,
  impossible_score: ({ score, below, above }) =>
    `Die Karten, die raus sind, können nicht ${points(score)} gebracht haben. Am nächsten liegt: ${nearest(below, above)}.`,
  out_of_reach: ({ score, least, most }) =>
    `Dieses Spiel kann nicht mit ${score} Punkten geendet haben. Die Karten erlauben ${least} bis ${most}.`,
  game_over: () => "Das Spiel ist vorbei.",
  not_now: () => "Das geht an dieser Stelle des Spiels nicht.",
  stale: () =>
    "Das Spiel wurde in einem anderen Tab geändert. Prüfe es und wiederhole deinen letzten Schritt.",
  client_seed: ({ most }) => `Ein Client-Seed hat 1 bis ${most} Zeichen.`,
  practice_in_progress: () => "Ein Trainingsspiel wird erst analysiert, wenn es vorbei ist.",
  unknown_rules: ({ name }) =>
    `Es gibt keine Regeln namens „${name}“. Sieh auf der Seite „Regeln“ nach.`,
  bad_rules: ({ why }) => rulesFault(why),
  rules_name_taken: ({ name }) =>
    `„${name}“ ist der Name eingebauter Regeln oder einer Regeldatei. Wähle einen anderen.`,
  rules_exist: ({ name }) => `Du hast schon andere Regeln namens „${name}“.`,
  bad_prices: () => "Ein Preis darf nicht unter 0 oder über einer Billion Yang liegen.",
  bad_okey_thresholds: () =>
    "Jeder Wert muss mindestens 0 sein und darf nicht unter dem vorigen liegen.",
  bad_file: () => "Eine Datei im Datenordner ist nicht nutzbar.",
  book_piece: () =>
    "Ein Teil des gelösten Spiels ließ sich nicht herunterladen, und hakem rät nicht. Prüfe deine Verbindung und versuch es noch einmal.",
  not_a_book: () => "Diese Datei ist kein vollständiges Okey-Buch, das dieses hakem lesen kann.",
  book_for_other_rules: ({ name }) =>
    `Dieses Buch wurde für andere Punkte, Truhen oder Preise gelöst („${name}“).`,
  solve_too_large: () =>
    "Gerade ist zu wenig Arbeitsspeicher frei. Schließe andere Programme und versuch es noch einmal.",
  solve_running: () =>
    "Es werden schon andere Regeln gelöst, vielleicht in einem anderen Tab. Warte, bis das fertig ist.",
  solve_broke_off: () =>
    "Das Lösen ist abgebrochen, wahrscheinlich weil diesem Gerät der Arbeitsspeicher ausging.",
  unknown_event: ({ text }) =>
    `„${text}“ ist unbekannt; erlaubt sind draw, play, discard, finish, reached und abandon.`,
  unknown_card: ({ text }) => `„${text}“ ist keine Karte. Karten schreibt man wie b6, g3 oder r8.`,
  malformed_line: ({ form }) => `Diese Zeile muss die Form „${form}“ haben.`,
  misplaced_line: ({ word }) =>
    `„${word}“ darf nur einmal stehen, vor der ersten Karte eines Spiels.`,
  record_version: ({ version }) =>
    `Dieses hakem kann Protokolle der Version ${version} nicht lesen.`,
  record_rules: ({ name }) => `Die Regeln „${name}“, die zu diesem Spiel gehören, sind beschädigt.`,
  empty_record: () => "Das Protokoll ist leer.",
};
