import { games, sets } from "./counts.ts";

export const tonight = {
  title: "Tonight",
  games,
  noGames: "No game has been finished yet.",
  expected: (count: string) => `${count} expected`,
  yang: (won: string, spent: string, net: string) =>
    `Chests worth ${won} Yang, for ${spent} Yang in fees: net ${net} Yang.`,
  prices: "Prices",
  askPrices: "Give your prices to see the Yang won, and whether to play or sell your card sets.",
  unknownChances: "Whether to play or sell can be said once these rules are solved.",
  play: "Play your card sets.",
  sell: "Sell your card sets.",
  perSet: (played: string) => `Played, a set brings ${played} Yang on average, after the fee.`,
  ifSold: (price: string) => `Sold, it brings ${price}.`,
  range: (count: number, low: string, high: string) =>
    `Nine times in ten, playing ${sets(count)} brings ${low} to ${high} Yang.`,
  beatsSelling: (chance: string, sold: string) =>
    `The chance of more than the ${sold} from selling is ${chance}.`,
  estimated: "The chances behind this are not exact.",
  form: {
    title: "Your prices, in Yang",
    hint: "400k and 1.5kk work too.",
    gameCost: "Fee for a game",
    setPrice: "A card set sells for",
    setsHeld: "Card sets that you hold",
    advise: "Rank moves by these prices",
    adviseHint: "Saves them in a rule set of your own, and chooses that.",
    save: "Save",
  },
};
