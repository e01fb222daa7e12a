import type { VNode } from "preact";
import { Grid, placeIn } from "../cards/Grid.tsx";
import type { TableView } from "../types.gen.ts";
import type { TableControl } from "./useTable.ts";

/** The grid of all cards, where the next one is picked. */
export function Cards({ table, control }: { table: TableView; control: TableControl }): VNode {
  const { seat, mend, pending } = control;
  const takesCards = !table.deal && (mend !== undefined || table.status === "in_progress");
  // A wrong card must have been entered. The right one may have been too, and then they swap.
  const canPick = (card: string): boolean =>
    mend?.wrong ? card !== mend.wrong : table.deck.includes(card) === !mend;
  return (
    <Grid
      placeOf={placeIn(table.position)}
      onPick={takesCards ? (card) => seat.enter(card) : undefined}
      canPick={canPick}
      awaited={takesCards && pending?.kind === "card" ? pending.colour : undefined}
    />
  );
}
