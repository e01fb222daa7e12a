import type { solve as english } from "../../en/okey/solve.ts";
import { ofMinutes } from "./counts.ts";

export const solve: typeof english = {
  exact: "Te zasady są rozwiązane. Podpowiedzi są dokładne od pierwszego rozdania.",
  bound: (solvedFor) =>
    `Przy tych cenach pierwsze ruchy pochodzą z rozwiązanej gry „${solvedFor}”. Podpowiedzi są bardzo bliskie najlepszym, a ich wartość to dolna granica.`,
  estimated:
    "Przy tych zasadach pierwsze dwa do czterech ruchów gry są szacowane. Późniejsze są dokładne.",
  outOfReach:
    "Zwykły komputer nie rozwiąże tych zasad: mają za dużo skrzyń lub zbyt drobne skoki punktacji. Podpowiedzi są szacowane, dopóki nie zostanie dość mało kart. Pomoże mniej skrzyń lub punkty zaokrąglone do dziesiątek.",
  makeExact: "Oblicz pierwsze ruchy dokładnie",
  planning: "Obliczanie czasu i pamięci…",
  cost: (time, gigabytes) =>
    `hakem rozwiązuje te zasady tylko raz. Potrzebuje na to około ${ofMinutes(time)} i ${gigabytes} GB pamięci.`,
  tooLarge: (needed, allowed) =>
    `Rozwiązanie wymaga co najmniej ${needed} GB pamięci, a dostępne jest tylko ${allowed} GB. Zamknij inne programy albo rozwiąż zasady na innym komputerze i wczytaj tu księgę.`,
  checkAgain: "Sprawdź ponownie",
  solve: "Rozwiąż teraz",
  solving: (rules, time) => `Rozwiązywanie zasad „${rules}”: jeszcze około ${ofMinutes(time)}`,
  keepOpen: "Nie zamykaj tej strony. Do końca obliczeń podpowiedzi mogą być wolniejsze.",
  cancel: "Anuluj",
  elsewhere:
    "Przeglądarka ma za mało pamięci, aby rozwiązać całą grę. Zapisz te zasady, rozwiąż je raz w programie hakem i wczytaj utworzoną księgę:",
  saveRules: "Zapisz zasady",
  saveBook: "Zapisz księgę dla strony lub innego komputera",
  dropBook: "Masz księgę do tych zasad? Upuść ją tutaj.",
  checking: "Sprawdzanie księgi…",
};
