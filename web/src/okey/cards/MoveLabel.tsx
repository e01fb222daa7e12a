import type { VNode } from "preact";
import { useCardText } from "../text.ts";
import type { Card } from "./card.ts";
import { Chips } from "./Face.tsx";

export interface Move {
  action: "play" | "discard";
  cards: Card[];
  /** The points that it scores. */
  gain?: number;
}

/** Equal for equal moves, in whatever order their cards are listed. */
export function moveKey({ cards }: Pick<Move, "cards">): string {
  return cards.toSorted().join(" ");
}

export function MoveLabel({ move }: { move: Move }): VNode {
  return (
    <span class="move-label">
      <span class="move-verb">{useCardText().actions[move.action]}</span>
      <Chips cards={move.cards} />
      {move.gain ? <span class="move-gain">+{move.gain}</span> : null}
    </span>
  );
}
