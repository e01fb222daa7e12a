import "./ranking.css";
import type { ComponentChildren, VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { MoveLabel, moveKey } from "../cards/MoveLabel.tsx";
import { useAdviceText, useCardText } from "../text.ts";
import type { RankedMove, Rules } from "../types.gen.ts";
import { chanceText } from "./chances.ts";

interface Props {
  rules: Rules;
  moves?: RankedMove[];
  /** Shown until there are moves. */
  waiting?: string;
  highlighted?: RankedMove;
  /** Something more to say under a move. */
  noteOn?: (move: RankedMove) => ComponentChildren;
  onPick?: (move: RankedMove) => void;
}

/** Every move, best first, with what it leads to. */
export function Ranking({ rules, moves, waiting, highlighted, noteOn, onPick }: Props): VNode {
  const t = useAdviceText();
  const names = useCardText();
  const chests = rules.chests.map(({ name }) => name).reverse();
  const Row = onPick ? "button" : "div";
  if (!moves) return <p class="ranking-wait muted small">{waiting}</p>;
  return (
    <div class={chests.length > 3 ? "ranking many-chests" : "ranking"}>
      <div class="ranking-head" aria-hidden="true">
        <span>{t.move}</span>
        <span class="chance-figures">
          {chests.map((name) => (
            <span key={name} data-chest={name} title={names.chest(name)}>
              {names.chest(name)}
            </span>
          ))}
        </span>
        <span title={t.pointsHint}>{t.points}</span>
      </div>
      <ol data-testid="ranking">
        {moves.map((move) => (
          <li key={moveKey(move)} data-move={moveKey(move)} aria-current={move === highlighted}>
            <Row class="ranking-row" onClick={onPick && (() => onPick(move))}>
              <span class="ranking-move">
                <MoveLabel move={move} />
                {move.more_points && <small>{t.morePoints}</small>}
                {noteOn?.(move)}
              </span>
              <Figures move={move} chests={chests} />
            </Row>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Figures({ move, chests }: { move: RankedMove; chests: string[] }): VNode {
  const t = useAdviceText();
  const names = useCardText();
  const format = useFormat();
  const { chances, raw_chances, points, raw_points } = move;
  return (
    <>
      <span>
        <span class="chance-figures">
          {chests.map((name) => (
            <span key={name}>
              <span class="visually-hidden">{names.chest(name)} </span>
              {chances ? chanceText(chances[name] ?? 0, format) : "…"}
              {raw_chances && <small>({chanceText(raw_chances[name] ?? 0, format)})</small>}
            </span>
          ))}
        </span>
        <span class="chance-bar">
          {chests.map((name) => (
            <i key={name} data-chest={name} style={{ width: `${100 * (chances?.[name] ?? 0)}%` }} />
          ))}
        </span>
      </span>
      <span>
        <span class="visually-hidden">{t.points} </span>
        {points === undefined ? "…" : format.number(points, 1)}
        {raw_points !== undefined && <small>({format.number(raw_points)})</small>}
      </span>
    </>
  );
}
