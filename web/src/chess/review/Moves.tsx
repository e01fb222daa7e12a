import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { LabelBadge } from "../../ui/Badge.tsx";
import { MODELS, useFigures } from "../figures.ts";
import { useText } from "../text/index.ts";
import type { Judgement, Label, Model, MoveReview } from "../types.gen.ts";

export const GLYPHS: Partial<Record<Label, string>> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

interface ListProps {
  moves: MoveReview[];
  model: Model;
  current: number;
  onPick: (ply: number) => void;
}

/** Only the current move is a tab stop; the arrow keys go through the others. */
export function MoveList({ moves, model, current, onPick }: ListProps): VNode {
  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }, ply: number): void => {
    const { previousElementSibling: before, nextElementSibling: after } = event.currentTarget;
    const target = { ArrowLeft: before, ArrowRight: after }[event.key];
    if (!(target instanceof HTMLElement)) return;
    target.focus();
    onPick(target === before ? ply - 1 : ply + 1);
  };
  return (
    <div class="row chess-moves">
      {moves.map(({ ply, side, number, san, judgement }) => {
        const label = judgement?.verdicts[model].label;
        return (
          <button
            key={ply}
            type="button"
            class={label && `chess-${label}`}
            aria-pressed={ply === current}
            tabIndex={ply === Math.max(current, 1) ? 0 : -1}
            onClick={() => onPick(ply)}
            onKeyDown={(event) => step(event, ply)}
          >
            {(side === "white" || ply === 1) && `${number} `}
            {san}
            {label && GLYPHS[label]}
          </button>
        );
      })}
    </div>
  );
}

export function MoveDetails({ played, model }: { played: MoveReview; model: Model }): VNode {
  const t = useText().study;
  const write = useFigures();
  const { number, san, judgement } = played;
  return (
    <>
      <div class="row">
        <h3>
          {number} {san}
        </h3>
        {judgement && <LabelBadge label={judgement.verdicts[model].label} />}
        <span class="muted">{judgement ? write.swing(judgement) : t.ungraded}</span>
        {judgement?.rechecked && <span class="muted small">{t.rechecked}</span>}
      </div>
      {judgement && judgement.best_line.length > 0 && (
        <p>
          <span class="muted">{t.engineLine}</span> {number} {judgement.best_line.join(" ")}
        </p>
      )}
      {judgement && <Verdicts judgement={judgement} />}
    </>
  );
}

/** Each model's label, and the sentence that says why they differ. */
export function Verdicts({ judgement }: { judgement: Judgement }): VNode {
  const t = useText();
  const write = useFigures();
  const { number } = useFormat();
  const { verdicts, explanation } = judgement;
  const costs = {
    swing: write.swing(judgement),
    centipawns: number(verdicts.cp100.loss),
    wdl: number(verdicts.wdl.loss, 1),
    lichess: number(verdicts.lichess.loss, 1),
  };
  return (
    <>
      <dl class="chess-verdicts small">
        {MODELS.map((model) => (
          <div key={model}>
            <dt class="muted">{t.shortModels[model]}</dt>
            <dd>
              <LabelBadge label={verdicts[model].label} />
            </dd>
          </div>
        ))}
      </dl>
      {explanation && (
        <p class="small">
          {t.costs(costs)}: {t.causes[explanation.cause]}.
        </p>
      )}
    </>
  );
}
