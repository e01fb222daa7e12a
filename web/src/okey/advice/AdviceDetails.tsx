import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { Table } from "../../ui/Table.tsx";
import { MoveLabel } from "../cards/MoveLabel.tsx";
import { Details } from "../Details.tsx";
import { useAdviceText } from "../text.ts";
import type { Advice } from "../types.gen.ts";
import { MethodNote } from "./Method.tsx";

/** How the ranking was made, and the rewards that it goes by. */
export function AdviceDetails({ advice }: { advice: Advice }): VNode {
  const t = useAdviceText();
  const format = useFormat();
  return (
    <Details>
      <MethodNote advice={advice} />
      <Table
        label={t.rewardHint}
        rows={advice.moves}
        columns={[
          { heading: t.move, cell: (move) => <MoveLabel move={move} /> },
          { heading: t.reward, numeric: true, cell: ({ utility }) => format.amount(utility) },
        ]}
      />
      <p class="muted method-note">
        {t.reward}: {t.rewardHint}.
      </p>
    </Details>
  );
}
