import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../text.ts";
import type { Model, MoveReview, Report, Side } from "../types.gen.ts";
import { GLYPHS, labelOf } from "./MoveCard.tsx";

/** How many of a side's lessons are in view at first. */
const UNFOLDED = 3;

type Listed = MoveReview & { decisive: boolean };

/** The review's lessons and the chosen model's other blunders, the reader's own first. */
export function lessonsOf(report: Report, model: Model, own: Side | undefined): Listed[] {
  const decisive = new Map(report.lessons.map((lesson) => [lesson.ply, lesson.decisive]));
  const blunders = report.moves.filter((move) => labelOf(move, model) === "blunder");
  const plies = new Set([...decisive.keys(), ...blunders.map(({ ply }) => ply)]);
  return [...plies]
    .flatMap((ply) => report.moves[ply - 1] ?? [])
    .map((move) => ({ ...move, decisive: decisive.get(move.ply) ?? false }))
    .sort((one, other) => Number(other.side === own) - Number(one.side === own));
}

interface Props {
  lessons: Listed[];
  model: Model;
  current: number;
  onPick: (ply: number) => void;
}

export function LessonList({ lessons, ...props }: Props): VNode {
  const t = useText().study;
  const sides = [...new Set(lessons.map(({ side }) => side))];
  return (
    <div class="chess-lessons">
      <h3>{t.title}</h3>
      {sides.length === 0 && <p class="muted small">{t.none}</p>}
      {sides.map((side) => (
        <Row
          key={side}
          side={side}
          lessons={lessons.filter((each) => each.side === side)}
          {...props}
        />
      ))}
    </div>
  );
}

function Row({ side, lessons, model, current, onPick }: Props & { side: Side }): VNode {
  const t = useText();
  const [isWhole, setWhole] = useState(false);
  const hidden = Math.max(0, lessons.length - UNFOLDED);
  return (
    <fieldset class="row" aria-label={t.study.errorsOf[side]}>
      <span class="muted small">{t.sides[side]}</span>
      {lessons.slice(0, isWhole ? undefined : UNFOLDED).map((move) => (
        <Button
          key={move.ply}
          icon={move.decisive ? "flag" : undefined}
          pressed={move.ply === current}
          onClick={() => onPick(move.ply)}
        >
          <span title={move.decisive ? t.study.decisive : undefined}>
            {move.number} {t.san(move.san)}
            {GLYPHS[labelOf(move, model) ?? "good"]}
          </span>
        </Button>
      ))}
      {hidden > 0 && (
        <Button
          kind="quiet"
          label={isWhole ? t.fewer : t.more(hidden)}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? "−" : `+${hidden}`}
        </Button>
      )}
    </fieldset>
  );
}
