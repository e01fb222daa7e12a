import { dictionary } from "../../shell/i18n.ts";
import { type Card, type Colour, colourOf, numberOf } from "./card.ts";

const cardNamer =
  (colours: Record<Colour, string>) =>
  (card: Card = ""): string =>
    `${colours[colourOf(card)]} ${numberOf(card)}`;

export const cardEn = cardNamer({ b: "blue", y: "yellow", r: "red" });
export const cardTr = cardNamer({ b: "mavi", y: "sarı", r: "kırmızı" });

/** Rules files may name chests of their own, which stay as they are written. */
const chestNamer = (known: Record<string, string>) => {
  const names = new Map(Object.entries(known));
  return (name: string): string => names.get(name) ?? name;
};

export const chestEn = chestNamer({ gold: "Gold", silver: "Silver", bronze: "Bronze" });
export const chestTr = chestNamer({ gold: "Altın", silver: "Gümüş", bronze: "Bronz" });

const en = {
  card: cardEn,
  chest: chestEn,
  colourKeys: { b: "B", y: "Y", r: "R" },
  colours: { b: "Blue", y: "Yellow", r: "Red" },
  allCards: "All cards",
  hand: "Hand",
  returnCard: (card: Card) => `Return the ${cardEn(card)} to the deck`,
  places: { deck: "in the deck", hand: "in hand", gone: "gone" },
  actions: { play: "Play", discard: "Discard" },
};

const tr: typeof en = {
  card: cardTr,
  chest: chestTr,
  colourKeys: { b: "M", y: "S", r: "K" },
  colours: { b: "Mavi", y: "Sarı", r: "Kırmızı" },
  allCards: "Bütün kartlar",
  hand: "El",
  returnCard: (card) => `Desteye geri koy: ${cardTr(card)}`,
  places: { deck: "destede", hand: "elde", gone: "çıktı" },
  actions: { play: "Oyna", discard: "At" },
};

export const useCardText = dictionary(en, tr);
