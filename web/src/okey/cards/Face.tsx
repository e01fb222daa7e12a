import "./cards.css";
import type { VNode } from "preact";
import { useCardText } from "../text.ts";
import { type Card, type Colour, colourOf, numberOf } from "./card.ts";

/** Each colour also has a shape, for eyes that do not tell the colours apart. */
const SHAPES: Record<Colour, string> = {
  b: "M5 1a4 4 0 1 0 0 8 4 4 0 0 0 0-8",
  y: "M5 .8 9.7 9H.3z",
  r: "M5 .2 9.6 5 5 9.8.4 5z",
};

export function Suit({ colour }: { colour: Colour }): VNode {
  return (
    <svg class="suit" viewBox="0 0 10 10" aria-hidden="true">
      <path d={SHAPES[colour]} />
    </svg>
  );
}

/** A card at the size that its surroundings set. */
export function Face({ card }: { card: Card }): VNode {
  return (
    <span class={`face ${colourOf(card)}`} role="img" aria-label={useCardText().card(card)}>
      <b>{numberOf(card)}</b>
      <Suit colour={colourOf(card)} />
    </span>
  );
}

/** Small cards within a line of text. */
export function Chips({ cards }: { cards: readonly Card[] }): VNode {
  return (
    <span class="chips">
      {cards.map((card) => (
        <Face key={card} card={card} />
      ))}
    </span>
  );
}
