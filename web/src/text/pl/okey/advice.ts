import type { advice as english } from "../../en/okey/advice.ts";

export const advice: typeof english = {
  move: "Ruch",
  reward: "Nagroda",
  rewardHint: "Ile średnio warta jest skrzynia przy najlepszej grze od tej chwili",
  points: "Wynik",
  pointsHint: "Oczekiwany wynik końcowy",
  morePoints: "Więcej punktów, gorsze skrzynie",
  exact: "Dokładnie",
  exactRanking: "Dokładna kolejność",
  estimated: "Szacunek",
  bound: "Dolna granica",
  order: "Kolejność według oczekiwanej nagrody, a przy remisie według oczekiwanego wyniku.",
  methods: {
    book: "Odczytane z księgi rozwiązanej gry.",
    ranking: "Kolejność ruchów i ich nagrody są dokładne. Szanse i wyniki (≈) są szacowane.",
    live: "Reszta tej gry została rozwiązana dokładnie.",
    rules: "Nic już nie zależy od losu.",
    bound:
      "Z księgi rozwiązanej dla innych cen. Gra według niej daje te szanse, a najlepsza gra jest warta co najmniej tyle.",
    similar: "Oszacowane z księgi podobnych zasad i poprawione losowaniem.",
    coarse:
      "Ceny różnią się tak bardzo, że małe szanse na tańsze skrzynie umykają, dopóki możliwa jest najdroższa.",
  },
  monteCarlo: (samples, shift, borrowed) =>
    `Oszacowane z ${samples} tasowań, z których każde rozwiązano tak, jakby kolejność była znana, minus ${shift} pkt${borrowed ? " (poprawka zmierzona przy oficjalnych zasadach)" : ""}. Wartości bez poprawki są w nawiasach.`,
};
