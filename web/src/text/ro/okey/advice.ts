import type { advice as english } from "../../en/okey/advice.ts";
import { countOf } from "./counts.ts";

const shuffles = countOf("amestecare", "amestecări");

export const advice: typeof english = {
  move: "Mutare",
  reward: "Premiu",
  rewardHint: "Cât valorează cufărul în medie, cu cel mai bun joc de aici încolo",
  points: "Scor",
  pointsHint: "Scorul final așteptat",
  morePoints: "Mai multe puncte, cufere mai slabe",
  exact: "Exact",
  exactRanking: "Ordine exactă",
  estimated: "Estimat",
  bound: "Limită inferioară",
  order: "Ordonate după premiul așteptat; la egalitate, după scorul așteptat.",
  methods: {
    book: "Citit din soluția completă a jocului.",
    ranking:
      "Ordinea mutărilor și premiile lor sunt exacte. Șansele și scorurile (≈) sunt estimate.",
    live: "Restul acestui joc a fost rezolvat exact.",
    rules: "Nu a mai rămas nimic nesigur.",
    bound:
      "Dintr-o soluție calculată pentru alte prețuri. Dacă o urmezi ai aceste șanse, iar cel mai bun joc valorează cel puțin atât.",
    similar: "Estimat din soluția unor reguli asemănătoare și corectat prin eșantionare.",
    coarse:
      "Prețurile sunt atât de diferite încât șansele mici la cuferele ieftine se pierd din vedere cât timp cel mai scump este posibil.",
  },
  monteCarlo: (samples, shift, borrowed) =>
    `Estimat din ${shuffles(samples)}, fiecare rezolvată ca și cum ordinea ar fi cunoscută. Puncte scăzute: ${shift}${borrowed ? " (corecție măsurată cu regulile oficiale)" : ""}. Valorile necorectate sunt în paranteze.`,
};
