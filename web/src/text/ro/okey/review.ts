import type { review as english } from "../../en/okey/review.ts";
import { lookUp } from "../../grammar.ts";
import { points } from "./counts.ts";

export const review: typeof english = {
  title: "Analiză",
  howItWent: "Cum a mers",
  result: "Rezultat",
  statuses: { in_progress: "În desfășurare", finished: "Încheiat", abandoned: "Abandonat" },
  scored: points,
  scoredAtLeast: (score) => `Scor de cel puțin ${score}`,
  accuracy: "Precizie",
  countedMoves: (counted, all, withFinish) =>
    `Mutări socotite: ${counted} din ${all}${withFinish ? ", plus încheierea timpurie" : ""}`,
  pointsLost: "Puncte pierdute în medie",
  pointsLostNote: "cât timp cufărul era în joc",
  pointsLostLater: "cât timp cufărul era în joc, fără primele mutări",
  hindsight: "Cel mai bun scor posibil",
  hindsightNote: "dacă știai ordinea cărților",
  noHindsight: "ultimele cărți nu sunt cunoscute",
  luckAndSkill: "Noroc și pricepere",
  ledger: {
    start: "Început",
    firstKnown: "Prima valoare știută",
    luck: "Noroc",
    regret: "Pierdere",
    ungraded: "Neevaluat",
    reward: "Premiu",
    value: "Valoare",
  },
  chart: {
    label: "Cum a schimbat fiecare carte trasă și fiecare mutare cufărul la care te puteai aștepta",
    end: "Final",
    causes: {
      goodDraw: "Carte bună",
      badDraw: "Carte proastă",
      loss: "Pierdut prin mutare",
      ungraded: "Neevaluat",
    },
  },
  ungradedNote:
    "Unele mutări nu au putut fi evaluate exact. Apar ca neevaluate și nu contează nici la noroc, nici la pierdere.",
  costliest: "Cele mai costisitoare poziții",
  nothingLost: "Nicio mutare evaluată nu ți-a scăzut șansele.",
  finishedEarly: "Încheierea timpurie te-a costat șansa la un cufăr mai bun.",
  moveNumber: (number) => `Mutarea ${number}`,
  tryIt: "Mai încearcă o dată",
  drawFirst: "făcută înainte de a trage",
  showBetter: "Arată răspunsul",
  better: "mai bine:",
  morePoints: "mai multe puncte:",
  everyMove: "Toate mutările",
  columns: { hand: "Mâna", move: "Mutarea", cost: "Cât a costat", label: "Calificativ" },
  stakes: { open: "Deschis", decided: "Decis", forced: "Forțată", ungraded: "Neevaluată" },
  methodNote: (at, write) =>
    "Pierderea este premiul așteptat la care o mutare renunță față de cea mai bună; norocul este ce " +
    `au adăugat sau au luat cărțile trase. Cu o pierdere de până la ${write(at.best)}, mutarea e cea mai ` +
    `bună. Una bună începe la ${write(at.good)}, o imprecizie la ${write(at.inaccuracy)}, o greșeală la ` +
    `${write(at.mistake)} și o gafă la ${write(at.blunder)}. Precizia merge de la 0 pentru mutări la ` +
    "întâmplare până la 100 pentru cele mai bune. Nu contează mutările forțate, cele făcute după ce " +
    "cufărul era decis și alegerea corectă de la ultima mână.",
  settings: { rules: "Reguli", thresholds: "Praguri" },
  stampWord: lookUp({
    "hakem-exact": "hakem, exact",
    "hakem-exact-with-bounds": "hakem, exact cu limite inferioare",
    "hakem-exact-without-book": "hakem, exact fără soluția completă",
    "expected-reward": "premiul așteptat",
  }),
  puzzle: {
    title: (number) => `Mutarea ${number}, din nou`,
    question: (score) => `Ai ${points(score)}. Care este cea mai bună mutare?`,
    solved: "Aceasta este cea mai bună mutare.",
    missed: "Există o mutare mai bună.",
    inTheGame: "Mutarea din joc",
    again: "Încearcă altă mutare",
  },
};
