/** The parts of a move that are not made on the board. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../controls.tsx";
import { useText } from "../text.ts";
import type { Step } from "../types.gen.ts";

const PROMOTIONS = ["q", "r", "b", "n"] as const;

export function Promotions({ onChoose }: { onChoose: (piece: string) => void }): VNode {
  const t = useText().study;
  return (
    <div class="row">
      {PROMOTIONS.map((piece) => (
        <Button key={piece} onClick={() => onChoose(piece)}>
          {t.promotions[piece]}
        </Button>
      ))}
    </div>
  );
}

/** The way to move without a pointer. */
export function MoveEntry(props: { choices: Step[]; onMove: (uci: string) => void }): VNode {
  const { study: t, san } = useText();
  const options = props.choices
    .map((step) => [step.uci, san(step.san)] as const)
    .sort(([, one], [, other]) => (one < other ? -1 : 1));
  const [chosen, setChosen] = useState(options[0]?.[0] ?? "");
  return (
    <details>
      <summary class="small">{t.withoutBoard}</summary>
      <div class="row chess-inline-form chess-folded">
        <Choice label={t.move} value={chosen} options={options} onChange={setChosen} />
        <Button onClick={() => props.onMove(chosen)}>{t.play}</Button>
      </div>
    </details>
  );
}
