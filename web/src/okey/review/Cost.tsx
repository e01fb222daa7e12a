import type { VNode } from "preact";
import { useFormat, useTexts } from "../../shell/i18n.ts";
import { edgeWords } from "../advice/why.ts";
import type { ReviewedMove } from "../types.gen.ts";

/** Whether a move lost something though no chance is known to show it, as under a ranking book. */
export function lostRewardAlone({ label, points_lost }: ReviewedMove): boolean {
  return points_lost === null && label !== null && label !== "best";
}

/** What a move gave up, as in "Gold 9% → 4%". */
export function Cost({ move }: { move: ReviewedMove }): VNode {
  const texts = useTexts();
  const format = useFormat();
  const { cost, stakes, before, after } = move;
  if (lostRewardAlone(move) && before !== null && after !== null) {
    const { reward } = texts.okey.advice;
    return <Change words={[reward, format.amount(before), format.amount(after)]} isLoss />;
  }
  if (!cost || stakes === "forced") return <span class="muted">–</span>;
  return <Change words={edgeWords(cost, texts, format)} isLoss={cost.kind === "chest"} />;
}

function Change({ words, isLoss }: { words: string[]; isLoss: boolean }): VNode {
  const [measure, better, worse] = words;
  return (
    <span class={isLoss ? "loss" : "muted"}>
      {measure}{" "}
      <span class="cost-figures">
        {better} → {worse}
      </span>
    </span>
  );
}
