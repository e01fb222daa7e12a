import type { solve as english } from "../../en/okey/solve.ts";
import { minutes } from "./counts.ts";

export const solve: typeof english = {
  exact: "Diese Regeln sind gelöst. Die Tipps sind ab der ersten Hand exakt.",
  bound: (solvedFor) =>
    `Bei diesen Preisen stammen die ersten Züge aus dem gelösten Spiel „${solvedFor}“. Die Tipps liegen sehr nah am besten Spiel, und ihr Wert ist eine Untergrenze.`,
  estimated:
    "Bei diesen Regeln sind die ersten zwei bis vier Züge eines Spiels geschätzt. Spätere Züge sind exakt.",
  outOfReach:
    "Kein normaler Computer kann diese Regeln lösen: Sie haben zu viele Truhen oder zu feine Punkteschritte. Die Tipps sind geschätzt, bis nur noch wenige Karten übrig sind. Mit weniger Truhen oder auf Zehner gerundeten Punkten ginge es.",
  makeExact: "Die ersten Züge exakt machen",
  planning: "Zeit und Speicher werden berechnet …",
  cost: (time, gigabytes) =>
    `hakem löst diese Regeln einmal. Das braucht etwa ${minutes(time)} und ${gigabytes} GB Arbeitsspeicher.`,
  tooLarge: (needed, allowed) =>
    `Das Lösen braucht mindestens ${needed} GB Arbeitsspeicher, verfügbar sind nur ${allowed} GB. Schließe andere Programme, oder löse auf einem anderen Computer und lade das Buch hier.`,
  checkAgain: "Erneut prüfen",
  solve: "Jetzt lösen",
  solving: (rules, time) => `„${rules}“ wird gelöst: noch etwa ${minutes(time)}`,
  keepOpen: "Lass diesen Tab offen. Bis zum Ende können die Tipps langsamer sein.",
  cancel: "Abbrechen",
  elsewhere:
    "Ein Browser hat zu wenig Speicher, um das ganze Spiel zu lösen. Speichere diese Regeln, löse sie einmal mit dem Programm hakem und lade das Buch, das dabei entsteht:",
  saveRules: "Regeln speichern",
  saveBook: "Buch speichern, für die Website oder einen anderen Computer",
  dropBook: "Hast du ein Buch für diese Regeln? Zieh es hierher.",
  checking: "Das Buch wird geprüft …",
};
