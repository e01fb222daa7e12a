import type { tonight as english } from "../../en/okey/tonight.ts";
import { games, sets } from "./counts.ts";

export const tonight: typeof english = {
  title: "Dziś wieczorem",
  games,
  noGames: "Nie ukończono jeszcze żadnej gry.",
  expected: (count) => `oczekiwano ${count}`,
  yang: (won, spent, net) =>
    `Skrzynie warte ${won} Yang przy opłatach ${spent} Yang: netto ${net} Yang.`,
  prices: "Ceny",
  askPrices:
    "Podaj swoje ceny, aby zobaczyć zdobyte Yang i sprawdzić, czy zestawy kart lepiej rozegrać, czy sprzedać.",
  unknownChances: "Czy lepiej grać, czy sprzedać, będzie wiadomo po rozwiązaniu tych zasad.",
  play: "Rozegraj swoje zestawy kart.",
  sell: "Sprzedaj swoje zestawy kart.",
  perSet: (played) => `Rozegrany zestaw daje średnio ${played} Yang po odjęciu opłaty.`,
  ifSold: (price) => `Sprzedany daje ${price}.`,
  range: (count, low, high) =>
    `Jeśli rozegrasz ${sets(count)}, w dziewięciu przypadkach na dziesięć dostaniesz od ${low} do ${high} Yang.`,
  beatsSelling: (chance, sold) => `Szansa na więcej niż ${sold} ze sprzedaży wynosi ${chance}.`,
  estimated: "Szanse użyte w tych obliczeniach nie są dokładne.",
  form: {
    title: "Twoje ceny w Yang",
    hint: "Można też wpisać 400k lub 1,5kk.",
    gameCost: "Opłata za grę",
    setPrice: "Cena sprzedaży zestawu kart",
    setsHeld: "Liczba twoich zestawów kart",
    advise: "Oceniaj ruchy według tych cen",
    adviseHint: "Zapisuje je w twoich własnych zasadach i wybiera te zasady.",
    save: "Zapisz",
  },
};
