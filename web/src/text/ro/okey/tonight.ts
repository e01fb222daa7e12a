import type { tonight as english } from "../../en/okey/tonight.ts";
import { games, sets } from "./counts.ts";

export const tonight: typeof english = {
  title: "În seara asta",
  games,
  noGames: "Nu ai încheiat încă niciun joc.",
  expected: (count) => `așteptate: ${count}`,
  yang: (won, spent, net) =>
    `Cufere în valoare de ${won} Yang, cu taxe de ${spent} Yang: net ${net} Yang.`,
  prices: "Prețuri",
  askPrices:
    "Scrie prețurile ca să vezi cât Yang ai câștigat și dacă e mai bine să joci sau să vinzi seturile de cărți.",
  unknownChances:
    "Dacă e mai bine să joci sau să vinzi se va ști după ce aceste reguli sunt rezolvate.",
  play: "Joacă-ți seturile de cărți.",
  sell: "Vinde-ți seturile de cărți.",
  perSet: (played) => `Jucat, un set aduce în medie ${played} Yang, după taxă.`,
  ifSold: (price) => `Vândut, aduce ${price}.`,
  range: (count, low, high) =>
    `Dacă joci ${sets(count)}, în nouă cazuri din zece iei între ${low} și ${high} Yang.`,
  beatsSelling: (chance, sold) =>
    `Șansa să iei mai mult de ${sold}, cât aduce vânzarea, este de ${chance}.`,
  estimated: "Șansele folosite aici nu sunt exacte.",
  form: {
    title: "Prețurile tale, în Yang",
    hint: "Merge și 400k sau 1,5kk.",
    gameCost: "Taxa pentru un joc",
    setPrice: "Prețul de vânzare al unui set de cărți",
    setsHeld: "Câte seturi de cărți ai",
    advise: "Evaluează mutările după aceste prețuri",
    adviseHint: "Le salvează în reguli proprii și alege acele reguli.",
    save: "Salvează",
  },
};
