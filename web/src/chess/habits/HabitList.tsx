import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { link } from "../../shell/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Board } from "../review/Board.tsx";
import { useHabitText, useText } from "../text.ts";
import type { Habit, Practice, Slip } from "../types.gen.ts";

type OnDrill = (positions: Slip[]) => void;

export const gameLink = ({ review, ply }: Slip): string =>
  link(`/chess/review/${review}`, { ply: String(ply) });

export function HabitList({ practice, onDrill }: { practice: Practice; onDrill: OnDrill }): VNode {
  const t = useHabitText();
  const { games, least_games, habits } = practice;
  return (
    <Panel title={t.habits(games)}>
      {games < least_games && (
        <p>
          {t.tooFew(games, least_games)} <a href={link("/chess")}>{t.getMore}</a>
        </p>
      )}
      {games >= least_games && habits.length === 0 && <p>{t.none}</p>}
      {habits.length > 0 && (
        <ol class="chess-habits">
          {habits.map((habit, index) => (
            <HabitCard key={index} habit={habit} rank={index + 1} onDrill={onDrill} />
          ))}
        </ol>
      )}
      {habits.length > 0 && <p class="muted small">{t.points}</p>}
      <details>
        <summary class="small">{t.method}</summary>
        {t.methodText.map((paragraph) => (
          <p key={paragraph} class="muted small chess-folded">
            {paragraph}
          </p>
        ))}
      </details>
    </Panel>
  );
}

function HabitCard(props: { habit: Habit; rank: number; onDrill: OnDrill }): VNode {
  const t = useHabitText();
  const { san } = useText();
  const format = useFormat();
  const { what, count, games, cost, rates, positions } = props.habit;
  const [worst] = positions;
  return (
    <li>
      {worst && <Board fen={worst.fen} bottom={worst.side} />}
      <div class="stack">
        <h3>
          {props.rank}. {t.habit(what)}
        </h3>
        <p>
          {t.evidence(count, games, format.number(cost, 1))}{" "}
          {rates && t.rates(format.percent(rates.here), format.percent(rates.elsewhere))}
        </p>
        <div>
          <Button onClick={() => props.onDrill(positions)}>{t.drillThese}</Button>
        </div>
        <details>
          <summary class="small">{t.positions}</summary>
          <ul class="chess-list small chess-folded">
            {positions.map((slip) => (
              <li key={gameLink(slip)}>
                <a href={gameLink(slip)}>{san(slip.played)}</a> {t.against(slip.opponent)}
                {slip.date && `, ${slip.date}`}
              </li>
            ))}
          </ul>
        </details>
      </div>
    </li>
  );
}
