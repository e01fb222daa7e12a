import type { tonight as english } from "../../en/okey/tonight.ts";
import { games, sets } from "./counts.ts";

export const tonight: typeof english = {
  title: "Heute Abend",
  games,
  noGames: "Noch kein Spiel beendet.",
  expected: (count) => `${count} erwartet`,
  yang: (won, spent, net) =>
    `Truhen im Wert von ${won} Yang, bei ${spent} Yang Einsatz: netto ${net} Yang.`,
  prices: "Preise",
  askPrices:
    "Gib deine Preise an, dann siehst du das gewonnene Yang und ob du deine Kartensets besser spielst oder verkaufst.",
  unknownChances:
    "Ob Spielen oder Verkaufen besser ist, lässt sich sagen, sobald diese Regeln gelöst sind.",
  play: "Spiel deine Kartensets.",
  sell: "Verkauf deine Kartensets.",
  perSet: (played) => `Gespielt bringt ein Set nach Abzug des Einsatzes im Schnitt ${played} Yang.`,
  ifSold: (price) => `Verkauft bringt es ${price}.`,
  range: (count, low, high) =>
    `Spielst du ${sets(count)}, bekommst du in neun von zehn Fällen ${low} bis ${high} Yang.`,
  beatsSelling: (chance, sold) =>
    `Die Chance auf mehr als die ${sold} aus dem Verkauf liegt bei ${chance}.`,
  estimated: "Die Chancen dahinter sind nicht exakt.",
  form: {
    title: "Deine Preise in Yang",
    hint: "400k und 1,5kk gehen auch.",
    gameCost: "Einsatz pro Spiel",
    setPrice: "Verkaufspreis eines Kartensets",
    setsHeld: "Deine Kartensets",
    advise: "Züge nach diesen Preisen bewerten",
    adviseHint: "Speichert sie in eigenen Regeln und wählt diese aus.",
    save: "Speichern",
  },
};
