import type { solve as english } from "../../en/okey/solve.ts";
import { minutes } from "./counts.ts";

export const solve: typeof english = {
  exact: "Queste regole sono risolte. I consigli sono esatti dalla prima mano.",
  bound: (solvedFor) =>
    `Con questi prezzi le prime mosse vengono dal gioco risolto «${solvedFor}». I consigli sono vicinissimi ai migliori e il loro valore è un limite inferiore.`,
  estimated:
    "Con queste regole le prime due, tre o quattro mosse di una partita sono stimate. Le successive sono esatte.",
  outOfReach:
    "Nessun computer normale può risolvere queste regole: hanno troppi forzieri o scatti di punteggio troppo piccoli. I consigli sono stimati finché non restano poche carte. Basterebbero meno forzieri o punteggi arrotondati alle decine.",
  makeExact: "Rendi esatte le prime mosse",
  planning: "Calcolo di tempo e memoria…",
  cost: (time, gigabytes) =>
    `hakem risolve queste regole una volta sola. Servono circa ${minutes(time)} e ${gigabytes} GB di memoria.`,
  tooLarge: (needed, allowed) =>
    `Per risolverle servono almeno ${needed} GB di memoria, ma ne sono disponibili solo ${allowed}. Chiudi altri programmi, oppure risolvile su un altro computer e carica qui il libro.`,
  checkAgain: "Controlla di nuovo",
  solve: "Risolvi ora",
  solving: (rules, time) => `Risoluzione di «${rules}»: ancora circa ${minutes(time)}`,
  keepOpen: "Tieni aperta questa scheda. Fino alla fine i consigli possono essere più lenti.",
  cancel: "Annulla",
  elsewhere:
    "Un browser ha troppo poca memoria per risolvere tutto il gioco. Salva queste regole, risolvile una volta con il programma hakem e carica il libro che crea:",
  saveRules: "Salva le regole",
  saveBook: "Salva il libro, per il sito o per un altro computer",
  dropBook: "Hai un libro per queste regole? Trascinalo qui.",
  checking: "Controllo del libro…",
};
