/** The board: the errors beyond dispute first, and any move of the game on request. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Chart } from "../../ui/Chart.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { SIDES } from "../figures.ts";
import { useText } from "../text/index.ts";
import type { Lesson, Model, Report, Side } from "../types.gen.ts";
import { Board } from "./Board.tsx";
import { MoveDetails, MoveList } from "./Moves.tsx";
import { Retry } from "./Retry.tsx";

/** The move on the board: to be tried again, or as it was played. */
export interface Focus {
  ply: number;
  isRetry: boolean;
}

interface Props {
  id: number;
  report: Report;
  model: Model;
  focus: Focus;
  onFocus: (focus: Focus) => void;
}

export function Study({ id, report, model, focus, onFocus }: Props): VNode {
  const t = useText().study;
  const [bottom, setBottom] = useState<Side>("white");
  const { moves, lessons } = report;
  const played = moves[focus.ply - 1];
  const lesson = focus.isRetry ? lessons.find(({ ply }) => ply === focus.ply) : undefined;
  const show = (ply: number): void => onFocus({ ply, isRetry: false });
  const chances = moves.map(({ judgement }) => judgement && 100 * judgement.white_chance);

  const beside = (
    <>
      <LessonList
        report={report}
        current={lesson}
        onPick={(ply) => onFocus({ ply, isRetry: true })}
      />
      <Chart
        label={t.graph}
        xLabel={t.ply}
        x={moves.map(({ ply }) => ply)}
        series={[{ label: t.graph, values: chances, style: "area" }]}
        range={[0, 100]}
        height={140}
        marked={focus.ply - 1}
        onPick={(index) => show(index + 1)}
      />
    </>
  );
  return (
    <Panel title={t.title}>
      <p class="muted">{lessons.length > 0 ? t.agreed : t.none}</p>
      {lesson && played ? (
        <Retry key={lesson.ply} review={id} lesson={lesson} played={played}>
          {beside}
        </Retry>
      ) : (
        <div class="chess-study">
          <div class="stack">
            <Board fen={played?.fen ?? report.start} bottom={bottom} lastMove={played?.uci} />
            <div class="row">
              <Button
                icon="left"
                label={t.previous}
                disabled={focus.ply === 0}
                onClick={() => show(focus.ply - 1)}
              />
              <Button
                icon="right"
                label={t.next}
                disabled={focus.ply === moves.length}
                onClick={() => show(focus.ply + 1)}
              />
              <Button onClick={() => setBottom(bottom === "white" ? "black" : "white")}>
                {t.flip}
              </Button>
            </div>
          </div>
          <div class="stack">
            {played && <MoveDetails played={played} model={model} />}
            {beside}
          </div>
        </div>
      )}
      <MoveList moves={moves} model={model} current={focus.ply} onPick={show} />
    </Panel>
  );
}

function LessonList(props: {
  report: Report;
  current?: Lesson;
  onPick: (ply: number) => void;
}): VNode {
  const t = useText();
  const errors = props.report.lessons.flatMap(({ ply }) => props.report.moves[ply - 1] ?? []);
  const bySide = SIDES.map(
    (side) => [side, errors.filter((error) => error.side === side)] as const,
  );
  return (
    <>
      {bySide
        .filter(([, own]) => own.length > 0)
        .map(([side, own]) => (
          <fieldset key={side} class="row chess-lessons">
            <legend class="muted small">{t.study.errorsOf[side]}</legend>
            {own.map(({ ply, number, san }) => (
              <Button
                key={ply}
                pressed={ply === props.current?.ply}
                onClick={() => props.onPick(ply)}
              >
                {number} {san}
              </Button>
            ))}
          </fieldset>
        ))}
    </>
  );
}
