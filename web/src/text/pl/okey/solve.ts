import type { solve as english } from "../../en/okey/solve.ts";
import { ofMinutes } from "./counts.ts";

export const solve: typeof english = {
  exact: "Te zasady są rozwiązane. Podpowiedzi są dokładne od pierwszego rozdania.",
  ranking:
    "Kolejność ruchów dla tych zasad jest rozwiązana: najlepszy ruch jest dokładny od pierwszego rozdania. Szanse i wyniki pierwszych dwóch do czterech ruchów są szacowane i oznaczone znakiem ≈.",
  bound: (solvedFor) =>
    `Przy tych cenach pierwsze ruchy pochodzą z rozwiązanej gry „${solvedFor}”. Podpowiedzi są bardzo bliskie najlepszym, a ich wartość to dolna granica.`,
  estimated:
    "Przy tych zasadach pierwsze dwa do czterech ruchów gry są szacowane. Późniejsze są dokładne.",
  outOfReach:
    "Zwykły komputer nie rozwiąże tych zasad: mają zbyt drobne skoki punktacji. Podpowiedzi są szacowane, dopóki nie zostanie dość mało kart. Pomogą punkty zaokrąglone do dziesiątek.",
  makeExact: "Oblicz pierwsze ruchy dokładnie",
  makeChancesExact: "Oblicz dokładnie także szanse",
  planning: "Obliczanie czasu i pamięci…",
  cost: (time, gigabytes, megabytes) =>
    `hakem rozwiązuje te zasady tylko raz, a w tym czasie możesz grać. Potrzebuje na to około ${ofMinutes(time)} i ${gigabytes} GB pamięci, a wynik zajmie na tym urządzeniu około ${megabytes} MB.`,
  rankingOnly: "Kolejność ruchów będzie dokładna. Szanse pierwszych ruchów pozostaną szacowane.",
  rankingForChances:
    "Ranking ruchów stanie się dokładny, ale szanse pierwszych ruchów, teraz rzeczywiste, będą tylko przybliżone.",
  tooLarge: (needed, allowed) =>
    `Rozwiązanie wymaga co najmniej ${needed} GB pamięci, a to urządzenie może udostępnić tylko ${allowed} GB.`,
  chancesTooLarge:
    "Obliczenie szans wymaga więcej pamięci, niż hakem może tu dostać: zwykle 4 GB lub więcej.",
  checkAgain: "Sprawdź ponownie",
  solve: "Rozwiąż teraz",
  solving: (rules, time) => `Rozwiązywanie zasad „${rules}”: jeszcze około ${ofMinutes(time)}`,
  keepOpen: "Nie zamykaj żadnej strony hakem. Do końca obliczeń podpowiedzi mogą być wolniejsze.",
  cancel: "Anuluj",
  lost: "Obliczenia zostały przerwane, bo strona została odświeżona lub zabrakło jej pamięci.",
  unchanged: "Księga nie powstała, więc podpowiedzi się nie zmieniają.",
  dismiss: "OK",
  elsewhere:
    "Zapisz te zasady, rozwiąż je raz w programie hakem na komputerze z większą ilością wolnej pamięci i wczytaj utworzoną księgę:",
  saveRules: "Zapisz zasady",
  saveBook: "Zapisz księgę dla innego urządzenia",
  dropBook: "Masz księgę do tych zasad? Upuść ją tutaj.",
  checking: "Sprawdzanie księgi…",
};
