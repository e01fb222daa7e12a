import type { review as english } from "../../en/okey/review.ts";
import { lookUp } from "../../grammar.ts";
import { points } from "./counts.ts";

export const review: typeof english = {
  title: "Analiza",
  howItWent: "Jak poszło",
  result: "Wynik",
  statuses: { in_progress: "W trakcie", finished: "Ukończona", abandoned: "Porzucona" },
  scored: points,
  scoredAtLeast: (score) => `Co najmniej ${score} pkt`,
  accuracy: "Dokładność",
  countedMoves: (counted, all, withFinish) =>
    `Liczone ruchy: ${counted} z ${all}${withFinish ? " oraz wcześniejsze zakończenie" : ""}`,
  pointsLost: "Oczekiwana strata punktów",
  pointsLostNote: "dopóki skrzynia nie była pewna",
  pointsLostLater: "dopóki skrzynia nie była pewna, bez pierwszych ruchów",
  hindsight: "Najlepszy możliwy wynik",
  hindsightNote: "gdyby kolejność była znana",
  noHindsight: "ostatnie karty nie są znane",
  luckAndSkill: "Szczęście i umiejętności",
  ledger: {
    start: "Początek",
    firstKnown: "Pierwsza znana wartość",
    luck: "Szczęście",
    regret: "Strata",
    ungraded: "Bez oceny",
    reward: "Nagroda",
    value: "Wartość",
  },
  chart: {
    label: "Jak każda dobrana karta i każdy ruch zmieniały oczekiwaną skrzynię",
    end: "Koniec",
    causes: {
      goodDraw: "Dobra karta",
      badDraw: "Zła karta",
      loss: "Stracone przez ruch",
      ungraded: "Bez oceny",
    },
  },
  ungradedNote:
    "Niektórych ruchów nie dało się dokładnie ocenić. Zostają bez oceny i nie liczą się ani do szczęścia, ani do straty.",
  costliest: "Najkosztowniejsze pozycje",
  nothingLost: "Żaden oceniony ruch nie zmniejszył twoich szans.",
  finishedEarly: "Wcześniejsze zakończenie kosztowało cię szansę na lepszą skrzynię.",
  moveNumber: (number) => `Ruch ${number}`,
  tryIt: "Spróbuj jeszcze raz",
  drawFirst: "wykonany przed dobraniem",
  showBetter: "Pokaż odpowiedź",
  better: "lepiej:",
  morePoints: "więcej punktów:",
  everyMove: "Wszystkie ruchy",
  columns: { hand: "Ręka", move: "Ruch", cost: "Ile kosztował", label: "Ocena" },
  stakes: {
    open: "Gra otwarta",
    decided: "Bez wpływu",
    forced: "Wymuszony",
    ungraded: "Bez oceny",
  },
  methodNote: (at, write) =>
    "Strata to oczekiwana nagroda, którą ruch oddaje w porównaniu z najlepszym; szczęście to to, co " +
    `dodały lub zabrały dobrane karty. Ruch ze stratą do ${write(at.best)} jest najlepszy. Dobry zaczyna ` +
    `się od ${write(at.good)}, niedokładność od ${write(at.inaccuracy)}, błąd od ${write(at.mistake)}, a gruby ` +
    `błąd od ${write(at.blunder)}. Dokładność sięga od 0 dla losowych ruchów do 100 dla najlepszych. Nie ` +
    "liczą się ruchy wymuszone, wykonane po rozstrzygnięciu skrzyni ani trafny wybór w ostatniej ręce.",
  settings: { rules: "Zasady", thresholds: "Progi" },
  stampWord: lookUp({
    "hakem-exact": "hakem, dokładny",
    "hakem-exact-with-bounds": "hakem, dokładny z dolnymi granicami",
    "hakem-exact-without-book": "hakem, dokładny bez księgi",
    "expected-reward": "oczekiwana nagroda",
  }),
  puzzle: {
    title: (number) => `Ruch ${number}, jeszcze raz`,
    question: (score) => `Masz ${points(score)}. Jaki ruch jest najlepszy?`,
    solved: "To jest najlepszy ruch.",
    missed: "Jest lepszy ruch.",
    inTheGame: "Ruch z gry",
    again: "Spróbuj innego ruchu",
  },
};
