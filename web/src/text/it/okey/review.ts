import type { review as english } from "../../en/okey/review.ts";
import { lookUp } from "../../grammar.ts";
import { points } from "./counts.ts";

export const review: typeof english = {
  title: "Analisi",
  howItWent: "Com'è andata",
  result: "Risultato",
  statuses: { in_progress: "In corso", finished: "Conclusa", abandoned: "Abbandonata" },
  scored: points,
  scoredAtLeast: (score) => `Almeno ${score} punti`,
  accuracy: "Precisione",
  countedMoves: (counted, all, withFinish) =>
    `Mosse contate: ${counted} su ${all}${withFinish ? ", più la fine anticipata" : ""}`,
  pointsLost: "Punti attesi persi",
  pointsLostNote: "finché il forziere era in gioco",
  pointsLostLater: "finché il forziere era in gioco, senza le prime mosse",
  hindsight: "Col senno di poi",
  hindsightNote: "se avessi saputo l'ordine",
  noHindsight: "le ultime carte non sono note",
  luckAndSkill: "Fortuna e abilità",
  ledger: {
    start: "Inizio",
    firstKnown: "Primo valore noto",
    luck: "Fortuna",
    regret: "Perdita",
    ungraded: "Non valutato",
    reward: "Premio",
    value: "Valore",
  },
  chart: {
    label: "Come ogni carta pescata e ogni mossa hanno cambiato il forziere che potevi aspettarti",
    end: "Fine",
    causes: {
      goodDraw: "Carta buona",
      badDraw: "Carta cattiva",
      loss: "Perso con la mossa",
      ungraded: "Non valutato",
    },
  },
  ungradedNote:
    "Alcune mosse non erano valutabili in modo esatto. Risultano non valutate e non contano né come fortuna né come perdita.",
  costliest: "Le posizioni più costose",
  nothingLost: "Nessuna mossa valutata ha ridotto le tue probabilità.",
  finishedEarly: "Terminare in anticipo ti è costato la possibilità di un forziere migliore.",
  moveNumber: (number) => `Mossa ${number}`,
  tryIt: "Riprovala",
  drawFirst: "fatta prima di pescare",
  showBetter: "Mostra la risposta",
  better: "meglio:",
  morePoints: "più punti:",
  everyMove: "Tutte le mosse",
  columns: { hand: "Mano", move: "Mossa", cost: "Quanto è costata", label: "Giudizio" },
  stakes: { open: "Aperta", decided: "Già decisa", forced: "Forzata", ungraded: "Non valutata" },
  methodNote: (at, write) =>
    "La perdita è il premio atteso a cui una mossa rinuncia rispetto alla migliore; la fortuna è ciò " +
    `che le carte pescate hanno dato o tolto. Con una perdita fino a ${write(at.best)} la mossa è la ` +
    `migliore. Una buona parte da ${write(at.good)}, un'imprecisione da ${write(at.inaccuracy)}, un errore da ` +
    `${write(at.mistake)} e un errore grave da ${write(at.blunder)}. La precisione va da 0 per mosse a caso ` +
    "a 100 per le migliori. Non contano le mosse forzate, quelle a forziere già deciso e la scelta " +
    "giusta all'ultima mano.",
  settings: { rules: "Regole", thresholds: "Soglie" },
  stampWord: lookUp({
    "hakem-exact": "hakem, esatto",
    "hakem-exact-with-bounds": "hakem, esatto con limiti inferiori",
    "hakem-exact-without-book": "hakem, esatto senza libro",
    "expected-reward": "premio atteso",
  }),
  puzzle: {
    title: (number) => `Mossa ${number}, di nuovo`,
    question: (score) => `Hai ${points(score)}. Qual è la mossa migliore?`,
    solved: "È la mossa migliore.",
    missed: "C'è una mossa migliore.",
    inTheGame: "Giocata in partita",
    again: "Prova un'altra mossa",
  },
};
