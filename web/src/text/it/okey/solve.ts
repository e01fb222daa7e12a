import type { solve as english } from "../../en/okey/solve.ts";
import { minutes } from "./counts.ts";

export const solve: typeof english = {
  exact: "Queste regole sono risolte. I consigli sono esatti dalla prima mano.",
  ranking:
    "L'ordine delle mosse per queste regole è risolto: la mossa migliore è esatta dalla prima mano. Probabilità e punteggi delle prime due, tre o quattro mosse sono stime, segnate con ≈.",
  bound: (solvedFor) =>
    `Con questi prezzi le prime mosse vengono dal gioco risolto «${solvedFor}». I consigli sono vicinissimi ai migliori e il loro valore è un limite inferiore.`,
  estimated:
    "Con queste regole le prime due, tre o quattro mosse di una partita sono stimate. Le successive sono esatte.",
  outOfReach:
    "Nessun computer normale può risolvere queste regole: gli scatti di punteggio sono troppo piccoli. I consigli sono stimati finché non restano poche carte. Basterebbero punteggi arrotondati alle decine.",
  makeExact: "Rendi esatte le prime mosse",
  makeChancesExact: "Rendi esatte anche le probabilità",
  planning: "Calcolo di tempo e memoria…",
  cost: (time, gigabytes, megabytes) =>
    `hakem risolve queste regole una volta sola, e intanto puoi giocare. Servono circa ${minutes(time)} e ${gigabytes} GB di memoria; il risultato occupa circa ${megabytes} MB su questo dispositivo.`,
  rankingOnly:
    "L'ordine delle mosse diventa esatto. Le probabilità delle prime mosse restano stimate.",
  rankingForChances:
    "La classifica delle mosse diventa esatta, ma le probabilità delle prime mosse, ora reali, diventano stime approssimative.",
  tooLarge: (needed, allowed) =>
    `Per risolverle servono almeno ${needed} GB di memoria, ma questo dispositivo può concederne solo ${allowed}.`,
  chancesTooLarge:
    "Per le probabilità serve più memoria di quella che hakem può avere qui: di solito 4 GB o più.",
  checkAgain: "Controlla di nuovo",
  solve: "Risolvi ora",
  solving: (rules, time) => `Risoluzione di «${rules}»: ancora circa ${minutes(time)}`,
  keepOpen:
    "Tieni aperte tutte le schede di hakem. Fino alla fine i consigli possono essere più lenti.",
  cancel: "Annulla",
  lost: "Il calcolo si è interrotto perché la pagina è stata ricaricata o ha esaurito la memoria.",
  unchanged: "Non è stato creato nessun libro, quindi i consigli restano come prima.",
  dismiss: "OK",
  elsewhere:
    "Salva queste regole, risolvile una volta con il programma hakem su un computer con più memoria libera e carica il libro che crea:",
  saveRules: "Salva le regole",
  saveBook: "Salva il libro per un altro dispositivo",
  dropBook: "Hai un libro per queste regole? Trascinalo qui.",
  checking: "Controllo del libro…",
};
