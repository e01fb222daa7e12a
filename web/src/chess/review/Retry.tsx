/** One error on the board, for the player to try again. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../shell/useLoad.ts";
import { LabelBadge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { ErrorNotice, Notice, type Tone } from "../../ui/Notice.tsx";
import { api } from "../api.ts";
import { Choice } from "../controls.tsx";
import { useFigures } from "../figures.ts";
import { useText } from "../text/index.ts";
import type { Attempt, AttemptOutcome, Lesson, MoveReview } from "../types.gen.ts";
import { Board } from "./Board.tsx";

const TONES: Record<AttemptOutcome, Tone> = {
  best: "good",
  sound: "good",
  played: "warn",
  error: "warn",
  unknown: "info",
};
const PROMOTIONS = ["q", "r", "b", "n"] as const;

interface Props {
  review: number;
  lesson: Lesson;
  played: MoveReview;
  /** Shown beside the board, below the task. */
  children: ComponentChildren;
}

type Stage =
  | { kind: "asking" }
  | { kind: "promoting"; squares: string }
  | { kind: "tried"; uci: string }
  /** How many moves of the better line are on the board. */
  | { kind: "shown"; moves: number };

export function Retry({ review, lesson, played, children }: Props): VNode {
  const { study: t, errors } = useText();
  const write = useFigures();
  const [stage, setStage] = useState<Stage>({ kind: "asking" });
  const uci = stage.kind === "tried" ? stage.uci : undefined;
  const attempt = useLoad<Attempt>(
    async (signal, show) => {
      if (uci) await api.attempt(review, { ply: lesson.ply, uci }, show, signal);
      return undefined;
    },
    [uci],
  );

  const move = (squares: string): void =>
    setStage(
      lesson.legal.includes(squares)
        ? { kind: "tried", uci: squares }
        : { kind: "promoting", squares },
    );
  const step = stage.kind === "shown" ? lesson.better[stage.moves - 1] : attempt.value?.step;
  const better = stage.kind === "shown" ? lesson.better[stage.moves]?.uci : undefined;
  return (
    <div class="chess-study">
      <Board
        fen={step?.fen ?? lesson.fen}
        bottom={played.side}
        lastMove={step?.uci}
        arrows={{ red: step ? undefined : played.uci, green: better }}
        legal={stage.kind === "asking" ? lesson.legal : []}
        onMove={move}
      />
      <div class="stack">
        <div class="row">
          <h3>
            {played.number} {played.san}
          </h3>
          {played.judgement && <LabelBadge label={played.judgement.verdicts.lichess.label} />}
          {played.judgement && <span class="muted">{write.swing(played.judgement)}</span>}
        </div>
        {stage.kind === "asking" && <p>{t.task(played.side, played.san)}</p>}
        {stage.kind === "asking" && (
          <MoveEntry legal={lesson.legal} onMove={(uci) => setStage({ kind: "tried", uci })} />
        )}
        {stage.kind === "promoting" && (
          <div class="row">
            {PROMOTIONS.map((piece) => (
              <Button
                key={piece}
                onClick={() => setStage({ kind: "tried", uci: stage.squares + piece })}
              >
                {t.promotions[piece]}
              </Button>
            ))}
          </div>
        )}
        {attempt.value && <Answer attempt={attempt.value} isSearching={attempt.loading} />}
        <ErrorNotice error={attempt.error} texts={errors} />
        {stage.kind === "shown" && (
          <div class="row chess-moves">
            <span class="muted">{t.better}</span>
            {lesson.better.map(({ number, san }, index) => (
              <button
                key={index}
                type="button"
                aria-pressed={stage.moves === index + 1}
                onClick={() => setStage({ kind: "shown", moves: index + 1 })}
              >
                {index === 0 || !number.endsWith("...") ? `${number} ${san}` : san}
              </button>
            ))}
          </div>
        )}
        <div class="row">
          {stage.kind !== "asking" && (
            <Button icon="undo" onClick={() => setStage({ kind: "asking" })}>
              {t.again}
            </Button>
          )}
          {stage.kind !== "shown" && lesson.better.length > 0 && (
            <Button onClick={() => setStage({ kind: "shown", moves: 0 })}>{t.show}</Button>
          )}
        </div>
        {children}
      </div>
    </div>
  );
}

/** The way to move without a pointer. */
function MoveEntry({ legal, onMove }: { legal: string[]; onMove: (uci: string) => void }): VNode {
  const t = useText().study;
  const moves = [...legal].sort();
  const [chosen, setChosen] = useState(moves[0] ?? "");
  return (
    <details>
      <summary class="small">{t.withoutBoard}</summary>
      <div class="row chess-inline-form chess-folded">
        <Choice
          label={t.move}
          value={chosen}
          options={moves.map((uci) => [uci, uci])}
          onChange={setChosen}
        />
        <Button onClick={() => onMove(chosen)}>{t.play}</Button>
      </div>
    </details>
  );
}

function Answer({ attempt, isSearching }: { attempt: Attempt; isSearching: boolean }): VNode {
  const t = useText().study;
  const write = useFigures();
  const { step, outcome, after } = attempt;
  const verdict = outcome === "unknown" && isSearching ? t.searching : t.outcomes[outcome];
  return (
    <Notice tone={TONES[outcome]}>
      <strong>
        {step.san}
        {after && ` (${write.score(after)})`}:
      </strong>{" "}
      {verdict}
    </Notice>
  );
}
