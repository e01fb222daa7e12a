import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { AdviceDetails } from "../advice/AdviceDetails.tsx";
import { Ranking } from "../advice/Ranking.tsx";
import { WhyText } from "../advice/WhyText.tsx";
import { api } from "../api.gen.ts";
import type { Card } from "../cards/card.ts";
import { Grid, placeIn } from "../cards/Grid.tsx";
import { Hand } from "../cards/Hand.tsx";
import { moveKey } from "../cards/MoveLabel.tsx";
import { toggled } from "../table/keys.ts";
import { useDialogKeys } from "../table/useKeys.ts";
import { useErrorTexts, useReviewText, useTableText } from "../text.ts";
import type { Position, PuzzleId, RankedMove, Rules } from "../types.gen.ts";
import { useVerdict, type Verdict } from "./useVerdict.ts";

interface Props {
  id: PuzzleId;
  /** The cards of the move that was made in the game. */
  made?: Card[];
  /** Hears whether the first answer was right. */
  onAnswered?: (isRight: boolean) => void;
  /** Buttons that stand beside the puzzle's own. */
  children?: ComponentChildren;
}

/** A position to try before its ranking is shown. It belongs in a dialog, whose keys it takes. */
export function Puzzle({ id, made, onAnswered, children }: Props): VNode {
  const t = useReviewText().puzzle;
  const errorTexts = useErrorTexts();
  const loaded = useLoad((signal) => api.okeyPuzzle(id, signal), [JSON.stringify(id)]);
  const [tried, setTried] = useState<Card[]>();
  const [isAnswered, setAnswered] = useState(false);
  const verdict = useVerdict(id, tried);

  useEffect(() => {
    if (!verdict.move || isAnswered) return;
    setAnswered(true);
    onAnswered?.(verdict.isRight);
  }, [verdict.move]);

  function content(): ComponentChildren {
    if (!loaded.value) return <Pending {...loaded} texts={errorTexts} />;
    if (tried && !verdict.solution.value)
      return <Pending {...verdict.solution} texts={errorTexts} />;
    if (verdict.move) return <Answer {...loaded.value} id={id} verdict={verdict} made={made} />;
    return (
      <>
        <Question position={loaded.value.position} onAnswer={setTried} />
        {tried && <Notice tone="bad">{errorTexts.no_combination?.({ cards: tried })}</Notice>}
      </>
    );
  }

  return (
    <div class="stack puzzle">
      {content()}
      <div class="row">
        {children}
        {verdict.move && <Button onClick={() => setTried(undefined)}>{t.again}</Button>}
      </div>
    </div>
  );
}

interface AnswerProps {
  id: PuzzleId;
  rules: Rules;
  verdict: Verdict;
  made?: Card[];
}

function Answer({ id, rules, verdict, made }: AnswerProps): VNode {
  const t = useReviewText().puzzle;
  const [asked, ask] = useState<Card[]>();
  const answer = useLoad(async (signal) => asked && api.explainPuzzle(id, asked, signal), [asked]);
  const advice = verdict.solution.value?.advice;
  const noteOn = (move: RankedMove): ComponentChildren =>
    made && moveKey(move) === moveKey({ cards: made }) && <small>{t.inTheGame}</small>;
  return (
    <>
      <Notice tone={verdict.isRight ? "good" : "warn"}>
        {verdict.isRight ? t.solved : t.missed}
      </Notice>
      <div class="puzzle-why small">{verdict.why && <WhyText why={verdict.why} />}</div>
      <Ranking
        rules={rules}
        advice={advice}
        highlighted={verdict.move}
        noteOn={noteOn}
        whyNot={{ asked, answer: answer.value ?? undefined, ask }}
      />
      {advice && <AdviceDetails advice={advice} />}
    </>
  );
}

function Question(props: { position: Position; onAnswer: (cards: Card[]) => void }): VNode {
  const { position, onAnswer } = props;
  const t = useReviewText().puzzle;
  const { prompt } = useTableText();
  const [selected, setSelected] = useState<Card[]>([]);
  const select = (card: Card): void => {
    const cards = toggled(selected, card);
    setSelected(cards.length < 3 ? cards : []);
    if (cards.length === 3) onAnswer(cards);
  };
  useDialogKeys(["discard", "play"], (intent) => {
    if (intent.kind === "discard" || intent.kind === "play")
      onAnswer(intent.slots.flatMap((slot) => position.hand[slot] ?? []));
  });
  return (
    <>
      <div class="play-area">
        <p>{t.question(position.score)}</p>
        <Hand
          slots={position.hand}
          selected={selected}
          onSelect={select}
          onDiscard={(card) => onAnswer([card])}
        />
        <div class="prompt">
          {selected.length === 0 ? prompt.yourMove : prompt.selectMore(3 - selected.length)}
          {selected.length === 1 && (
            <Button onClick={() => onAnswer(selected)}>{prompt.discardIt}</Button>
          )}
        </div>
      </div>
      <Grid placeOf={placeIn(position)} />
    </>
  );
}
