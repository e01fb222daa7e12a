import type { VNode } from "preact";
import { useEdgeWords } from "../advice/why.ts";
import type { Edge } from "../types.gen.ts";

/** What a move gave up, as in "Gold 9% → 4%". */
export function Cost({ cost }: { cost: Edge | null }): VNode {
  const words = useEdgeWords();
  if (!cost) return <span class="muted">–</span>;
  const [measure, better, worse] = words(cost);
  return (
    <span class={cost.kind === "chest" ? "loss" : "muted"}>
      {measure}{" "}
      <span class="cost-figures">
        {better} → {worse}
      </span>
    </span>
  );
}
