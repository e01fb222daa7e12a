import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../text.ts";
import type { Model, MoveReview } from "../types.gen.ts";
import { GLYPHS, labelOf } from "./MoveCard.tsx";

interface Props {
  moves: MoveReview[];
  model: Model;
  current: number;
  onPick: (ply: number) => void;
}

/** The score sheet. Only the current move is a tab stop; the arrow keys go through the others. */
export function MoveList({ moves, model, current, onPick }: Props): VNode {
  const t = useText();
  const sheet = useRef<HTMLFieldSetElement>(null);

  useLayoutEffect(() => {
    const list = sheet.current;
    const button = list?.querySelector<HTMLElement>("[tabindex='0']");
    if (!list || !button) return;
    // `scrollIntoView` would move the page as well, and the board with it.
    const lowest = button.offsetTop + 2 * button.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(
      Math.max(list.scrollTop, lowest),
      button.offsetTop - button.offsetHeight,
    );
    if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
  }, [current]);

  return (
    <fieldset class="chess-sheet" aria-label={t.study.moves} ref={sheet}>
      {moves.flatMap((move) => {
        const { ply, side, number, san, routine } = move;
        const label = labelOf(move, model);
        const written = `${t.san(san)}${(label && GLYPHS[label]) ?? ""}`;
        return [
          (side === "white" || ply === 1) && (
            <span key={`number ${ply}`} class="muted" aria-hidden="true">
              {Number.parseInt(number, 10)}
            </span>
          ),
          <button
            key={ply}
            type="button"
            class={`chess-${side} chess-${label ?? routine ?? "ungraded"}`}
            title={routine ? t.routines[routine] : undefined}
            aria-label={`${number} ${written}`}
            aria-pressed={ply === current}
            tabIndex={ply === Math.max(current, 1) ? 0 : -1}
            onClick={() => onPick(ply)}
          >
            {written}
          </button>,
        ];
      })}
    </fieldset>
  );
}
