import type { solve as english } from "../../en/okey/solve.ts";
import { minutes } from "./counts.ts";

export const solve: typeof english = {
  exact: "Diese Regeln sind gelöst. Die Tipps sind ab der ersten Hand exakt.",
  ranking:
    "Die Rangfolge dieser Regeln ist gelöst: Der beste Zug ist ab der ersten Hand exakt. Chancen und Punkte der ersten zwei bis vier Züge sind geschätzt und mit ≈ markiert.",
  bound: (solvedFor) =>
    `Bei diesen Preisen stammen die ersten Züge aus dem gelösten Spiel „${solvedFor}“. Die Tipps liegen sehr nah am besten Spiel, und ihr Wert ist eine Untergrenze.`,
  estimated:
    "Bei diesen Regeln sind die ersten zwei bis vier Züge eines Spiels geschätzt. Spätere Züge sind exakt.",
  outOfReach:
    "Kein normaler Computer kann diese Regeln lösen: Ihre Punkteschritte sind zu fein. Die Tipps sind geschätzt, bis nur noch wenige Karten übrig sind. Mit auf Zehner gerundeten Punkten ginge es.",
  makeExact: "Die ersten Züge exakt machen",
  makeChancesExact: "Auch die Chancen exakt machen",
  planning: "Zeit und Speicher werden berechnet …",
  cost: (time, gigabytes, megabytes) =>
    `hakem löst diese Regeln einmal, und du kannst dabei weiterspielen. Das braucht etwa ${minutes(time)} und ${gigabytes} GB Arbeitsspeicher und belegt danach rund ${megabytes} MB auf diesem Gerät.`,
  rankingOnly: "Die Rangfolge der Züge wird exakt. Die Chancen der ersten Züge bleiben geschätzt.",
  rankingForChances:
    "Die Rangfolge der Züge wird exakt, aber die Chancen der ersten Züge, die jetzt stimmen, werden zu groben Schätzungen.",
  tooLarge: (needed, allowed) =>
    `Das Lösen braucht mindestens ${needed} GB Arbeitsspeicher, dieses Gerät hat aber nur ${allowed} GB übrig.`,
  chancesTooLarge:
    "Für die Chancen ist mehr Arbeitsspeicher nötig, als hakem hier bekommt: meist 4 GB oder mehr.",
  checkAgain: "Erneut prüfen",
  solve: "Jetzt lösen",
  solving: (rules, time) => `„${rules}“ wird gelöst: noch etwa ${minutes(time)}`,
  keepOpen: "Lass alle hakem-Tabs offen. Bis zum Ende können die Tipps langsamer sein.",
  cancel: "Abbrechen",
  lost: "Das Lösen wurde unterbrochen, weil die Seite neu geladen wurde oder der Arbeitsspeicher ausging.",
  unchanged: "Es ist kein Buch entstanden, die Tipps bleiben also wie bisher.",
  dismiss: "OK",
  elsewhere:
    "Speichere diese Regeln, löse sie einmal mit dem Programm hakem auf einem Computer mit mehr freiem Arbeitsspeicher und lade das Buch, das dabei entsteht:",
  saveRules: "Regeln speichern",
  saveBook: "Buch für ein anderes Gerät speichern",
  dropBook: "Hast du ein Buch für diese Regeln? Zieh es hierher.",
  checking: "Das Buch wird geprüft …",
};
