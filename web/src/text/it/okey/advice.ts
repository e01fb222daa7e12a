import type { advice as english } from "../../en/okey/advice.ts";

export const advice: typeof english = {
  move: "Mossa",
  reward: "Premio",
  rewardHint: "Quanto vale in media il forziere, giocando al meglio da qui",
  points: "Punti",
  pointsHint: "Il punteggio finale atteso",
  morePoints: "Più punti, forzieri peggiori",
  exact: "Esatto",
  exactRanking: "Ordine esatto",
  estimated: "Stimato",
  bound: "Limite inferiore",
  order: "In ordine di premio atteso; a parità, di punteggio atteso.",
  methods: {
    book: "Letto dal libro del gioco risolto.",
    ranking:
      "L'ordine delle mosse e i loro premi sono esatti. Probabilità e punteggi (≈) sono stime.",
    live: "Il resto di questa partita è stato risolto in modo esatto.",
    rules: "Non resta nessuna incertezza.",
    bound:
      "Da un libro risolto per altri prezzi. Seguendolo hai queste probabilità, e il gioco migliore vale almeno altrettanto.",
    similar: "Stimato dal libro di regole simili e corretto a campione.",
    coarse:
      "I prezzi sono così distanti che le piccole probabilità dei forzieri economici sfuggono finché è possibile il più caro.",
  },
  monteCarlo: (samples, shift, borrowed) =>
    `Stimato da ${samples} mescolate, ognuna risolta come se l'ordine fosse noto. Punti sottratti: ${shift}${borrowed ? " (correzione misurata con le regole ufficiali)" : ""}. I valori non corretti sono tra parentesi.`,
};
