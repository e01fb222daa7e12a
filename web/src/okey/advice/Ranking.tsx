import "./ranking.css";
import type { ComponentChildren, VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import type { Card } from "../cards/card.ts";
import { MoveLabel, moveKey } from "../cards/MoveLabel.tsx";
import { useAdviceText, useCardText, useWhyText } from "../text.ts";
import type { Advice, RankedMove, Rules, Why } from "../types.gen.ts";
import { chanceText } from "./chances.ts";
import { WhyText } from "./WhyText.tsx";

interface WhyNot {
  /** The cards of the move that is asked about. */
  asked?: Card[];
  answer?: Why;
  ask: (cards: Card[] | undefined) => void;
}

interface Props {
  rules: Rules;
  advice?: Advice;
  /** Shown until there is advice. */
  waiting?: string;
  highlighted?: RankedMove;
  /** Something more to say under a move. */
  noteOn?: (move: RankedMove) => ComponentChildren;
  whyNot: WhyNot;
  onPick?: (move: RankedMove) => void;
}

/** Every move, best first, with what it leads to. */
export function Ranking(props: Props): VNode {
  const { rules, advice, waiting, highlighted, noteOn, whyNot, onPick } = props;
  const t = useAdviceText();
  const names = useCardText();
  const chests = rules.chests.map(({ name }) => name).reverse();
  const Row = onPick ? "button" : "div";
  if (!advice) return <p class="ranking-wait muted small">{waiting}</p>;
  // Other estimates are marked as a whole, by their badge.
  const isRough = advice.method.name === "ranking";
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
        {advice.moves.map((move, place) => (
          <li key={moveKey(move)} data-move={moveKey(move)} aria-current={move === highlighted}>
            <Row class="ranking-row" onClick={onPick && (() => onPick(move))}>
              <span class="ranking-move">
                <MoveLabel move={move} />
                {move.more_points && <small>{t.morePoints}</small>}
                {noteOn?.(move)}
              </span>
              <Figures move={move} chests={chests} isRough={isRough} />
            </Row>
            {place > 0 && <WhyNotThis move={move} {...whyNot} />}
          </li>
        ))}
      </ol>
    </div>
  );
}

function WhyNotThis({ move, asked, answer, ask }: WhyNot & { move: RankedMove }): VNode {
  const { whyNot } = useWhyText();
  const isAsked = asked !== undefined && moveKey({ cards: asked }) === moveKey(move);
  return (
    <>
      <button
        type="button"
        class="why-not"
        aria-label={whyNot}
        title={whyNot}
        aria-expanded={isAsked}
        onClick={() => ask(isAsked ? undefined : move.cards)}
      >
        <span>?</span>
      </button>
      <div class="why-not-answer" role="status">
        {isAsked && (answer ? <WhyText why={answer} /> : <p class="why">…</p>)}
      </div>
    </>
  );
}

function Figures(props: { move: RankedMove; chests: string[]; isRough: boolean }): VNode {
  const { move, chests, isRough } = props;
  const t = useAdviceText();
  const names = useCardText();
  const format = useFormat();
  const { chances, raw_chances, points, raw_points } = move;
  const showChance = (chance: number): string =>
    isRough ? `≈${format.percent(chance)}` : chanceText(chance, format);
  const showPoints = (mean: number): string =>
    isRough ? `≈${format.number(mean)}` : format.number(mean, 1);
  return (
    <>
      <span>
        <span class="chance-figures">
          {chests.map((name) => (
            <span key={name}>
              <span class="visually-hidden">{names.chest(name)} </span>
              {chances ? showChance(chances[name] ?? 0) : "…"}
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
        {points === undefined ? "…" : showPoints(points)}
        {raw_points !== undefined && <small>({format.number(raw_points)})</small>}
      </span>
    </>
  );
}
