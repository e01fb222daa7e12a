import type { advice as english } from "../../en/okey/advice.ts";

export const advice: typeof english = {
  move: "Zug",
  reward: "Gewinn",
  rewardHint: "Was die Truhe bei bestem Spiel ab hier im Schnitt wert ist",
  points: "Punkte",
  pointsHint: "Der erwartete Endstand",
  morePoints: "Mehr Punkte, schlechtere Truhen",
  exact: "Exakt",
  exactRanking: "Rangfolge exakt",
  estimated: "Geschätzt",
  bound: "Untergrenze",
  order: "Sortiert nach erwartetem Gewinn, bei Gleichstand nach erwarteten Punkten.",
  methods: {
    book: "Aus dem Buch des gelösten Spiels abgelesen.",
    ranking:
      "Die Reihenfolge der Züge und ihr Gewinn sind exakt. Chancen und Punkte (≈) sind geschätzt.",
    live: "Der Rest dieses Spiels wurde exakt gelöst.",
    rules: "Es ist nichts mehr ungewiss.",
    bound:
      "Aus einem Buch, das für andere Preise gelöst wurde. Folgst du ihm, hast du diese Chancen, und bestes Spiel ist mindestens so viel wert.",
    similar: "Aus dem Buch ähnlicher Regeln geschätzt und mit Stichproben korrigiert.",
    coarse:
      "Die Preise liegen so weit auseinander, dass kleine Chancen auf die billigeren Truhen übersehen werden, solange die teuerste möglich ist.",
  },
  monteCarlo: (samples, shift, borrowed) =>
    `Geschätzt aus ${samples} Mischungen, jede so gelöst, als wäre ihre Reihenfolge bekannt. Punktabzug: ${shift}${borrowed ? " (unter den offiziellen Regeln gemessen)" : ""}. Die unkorrigierten Werte stehen in Klammern.`,
};
