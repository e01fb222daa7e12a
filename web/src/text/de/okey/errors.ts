import type { errors as english } from "../../en/okey/errors.ts";
import { eachCard, oneCard } from "../../okey.ts";
import { named } from "./cards.ts";
import { points } from "./counts.ts";
import { rulesFault } from "./rulesFault.ts";

export const errors: typeof english = {
  seen: ({ card }) => `Die ${oneCard(card, named)} wurde schon eingegeben.`,
  not_seen: ({ card }) => `Die ${oneCard(card, named)} wurde noch nicht eingegeben.`,
  not_held: ({ card }) => `Die ${oneCard(card, named)} ist nicht auf der Hand.`,
  hand_full: () => "Die Hand ist voll. Vor der nächsten Karte kommt ein Zug.",
  no_combination: ({ cards, breaks }) =>
    breaks
      ? `Damit wäre Zug ${breaks[0]} (${eachCard(breaks[1], named)}) ungültig: ${eachCard(cards, named)} ist weder Drilling noch Straße.`
      : `Das ist weder Drilling noch Straße: ${eachCard(cards, named)}.`,
  impossible_score: ({ score, nearest }) =>
    `Die Karten, die raus sind, können nicht ${points(score)} gebracht haben. Am nächsten liegt: ${nearest}.`,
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
    `Dieses Buch wurde für andere Punkte oder Truhen gelöst („${name}“).`,
  solve_too_large: () =>
    "Gerade ist zu wenig Arbeitsspeicher frei. Schließe andere Programme und versuch es noch einmal.",
  solve_running: () =>
    "Es werden schon andere Regeln gelöst, vielleicht in einem anderen Tab. Warte, bis das fertig ist.",
  unknown_event: ({ text }) =>
    `„${text}“ ist unbekannt; erlaubt sind draw, play, discard, finish und abandon.`,
  unknown_card: ({ text }) => `„${text}“ ist keine Karte. Karten schreibt man wie b6, g3 oder r8.`,
  malformed_line: ({ text }) => `Diese Zeile muss die Form „${text}“ haben.`,
  misplaced_line: ({ text }) =>
    `„${text}“ darf nur einmal stehen, vor der ersten Karte eines Spiels.`,
  record_version: ({ text }) => `Dieses hakem kann Protokolle der Version ${text} nicht lesen.`,
  record_rules: ({ name }) => `Die Regeln „${name}“, die zu diesem Spiel gehören, sind beschädigt.`,
  empty_record: () => "Das Protokoll ist leer.",
};
