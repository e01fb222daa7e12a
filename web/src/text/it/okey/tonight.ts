import type { tonight as english } from "../../en/okey/tonight.ts";
import { games } from "./counts.ts";

export const tonight: typeof english = {
  title: "Stasera",
  games,
  noGames: "Non hai ancora concluso nessuna partita.",
  expected: (count) => `attesi: ${count}`,
  yang: (won, spent, net) =>
    `Forzieri per ${won} Yang, con ${spent} Yang di costi: netto ${net} Yang.`,
  prices: "Prezzi",
  askPrices:
    "Indica i tuoi prezzi per vedere gli Yang vinti e se conviene giocare o vendere i set di carte.",
  unknownChances: "Se conviene giocare o vendere si saprà quando queste regole saranno risolte.",
  play: "Gioca i tuoi set di carte.",
  sell: "Vendi i tuoi set di carte.",
  perSet: (played) => `Giocato, un set rende in media ${played} Yang, tolto il costo.`,
  ifSold: (price) => `Venduto, rende ${price}.`,
  range: (count, low, high) =>
    `Nove volte su dieci, giocare ${count} set rende da ${low} a ${high} Yang.`,
  beatsSelling: (chance, sold) => `Probabilità di superare la vendita (${sold} Yang): ${chance}.`,
  estimated: "Le probabilità usate non sono esatte.",
  form: {
    title: "I tuoi prezzi, in Yang",
    hint: "Vanno bene anche 400k e 1,5kk.",
    gameCost: "Costo di una partita",
    setPrice: "Prezzo di vendita di un set di carte",
    setsHeld: "Set di carte che hai",
    advise: "Valuta le mosse con questi prezzi",
    adviseHint: "Li salva in regole tutte tue e sceglie quelle.",
    save: "Salva",
  },
};
