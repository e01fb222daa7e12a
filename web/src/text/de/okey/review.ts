import type { review as english } from "../../en/okey/review.ts";
import { lookUp } from "../../grammar.ts";
import { points } from "./counts.ts";

export const review: typeof english = {
  title: "Analyse",
  howItWent: "So lief es",
  result: "Ergebnis",
  statuses: { in_progress: "Läuft", finished: "Beendet", abandoned: "Abgebrochen" },
  scored: points,
  scoredAtLeast: (score) => `Mindestens ${score} Punkte`,
  accuracy: "Genauigkeit",
  countedMoves: (counted, all, withFinish) =>
    `Gewertete Züge: ${counted} von ${all}${withFinish ? ", dazu das vorzeitige Ende" : ""}`,
  pointsLost: "Erwarteter Punktverlust",
  pointsLostNote: "solange die Truhe nicht feststand",
  pointsLostLater: "solange die Truhe nicht feststand, ohne die ersten Züge",
  hindsight: "Im Rückblick möglich",
  hindsightNote: "hättest du die Reihenfolge gekannt",
  noHindsight: "die letzten Karten sind unbekannt",
  luckAndSkill: "Glück und Können",
  ledger: {
    start: "Start",
    firstKnown: "Erster bekannter Wert",
    luck: "Glück",
    regret: "Verlust",
    ungraded: "Unbewertet",
    reward: "Gewinn",
    value: "Wert",
  },
  chart: {
    label: "Wie jede gezogene Karte und jeder Zug die erwartete Truhe verändert hat",
    end: "Ende",
    causes: {
      goodDraw: "Gute Karte",
      badDraw: "Schlechte Karte",
      loss: "Durch den Zug verloren",
      ungraded: "Unbewertet",
    },
  },
  ungradedNote:
    "Manche Züge ließen sich nicht exakt bewerten. Sie erscheinen als unbewertet und zählen weder als Glück noch als Verlust.",
  costliest: "Teuerste Stellungen",
  nothingLost: "Kein bewerteter Zug hat deine Chancen verringert.",
  finishedEarly: "Das vorzeitige Ende hat dich die Chance auf eine bessere Truhe gekostet.",
  moveNumber: (number) => `Zug ${number}`,
  tryIt: "Noch mal versuchen",
  drawFirst: "vor dem Nachziehen gemacht",
  showBetter: "Lösung zeigen",
  better: "besser:",
  morePoints: "mehr Punkte:",
  everyMove: "Alle Züge",
  columns: { hand: "Hand", move: "Zug", cost: "Was er kostete", label: "Note" },
  stakes: { open: "Offen", decided: "Entschieden", forced: "Erzwungen", ungraded: "Unbewertet" },
  methodNote: (at, write) =>
    "Verlust ist der erwartete Gewinn, den ein Zug gegenüber dem besten verschenkt; Glück ist, was " +
    `die gezogenen Karten gebracht oder genommen haben. Bis ${write(at.best)} Verlust gilt ein Zug als ` +
    `bester. Gut beginnt bei ${write(at.good)}, ungenau bei ${write(at.inaccuracy)}, ein Fehler bei ` +
    `${write(at.mistake)} und ein Patzer bei ${write(at.blunder)}. Die Genauigkeit reicht von 0 für ` +
    "zufällige bis 100 für die besten Züge. Erzwungene Züge, Züge bei feststehender Truhe und die " +
    "richtige Wahl mit der letzten Hand zählen nicht.",
  settings: { rules: "Regeln", thresholds: "Schwellen" },
  stampWord: lookUp({
    "hakem-exact": "hakem, exakt",
    "hakem-exact-with-bounds": "hakem, exakt mit Untergrenzen",
    "hakem-exact-without-book": "hakem, exakt ohne Buch",
    "expected-reward": "erwarteter Gewinn",
  }),
  puzzle: {
    title: (number) => `Zug ${number}, noch einmal`,
    question: (score) => `Du hast ${points(score)}. Was ist der beste Zug?`,
    solved: "Das ist der beste Zug.",
    missed: "Es gibt einen besseren Zug.",
    inTheGame: "Im Spiel gemacht",
    again: "Anderen Zug versuchen",
  },
};
