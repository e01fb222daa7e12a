import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFormat } from "../../shell/i18n.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { api } from "../api.gen.ts";
import { Chips } from "../cards/Face.tsx";
import { Details } from "../Details.tsx";
import { Seeds } from "../practice/Deal.tsx";
import { Puzzle } from "../puzzle/Puzzle.tsx";
import { useErrorTexts, useHistoryText, usePracticeText, useReviewText } from "../text.ts";
import type { Review } from "../types.gen.ts";
import { Cost } from "./Cost.tsx";
import { Course } from "./Course.tsx";
import { finishedTooEarly, Headline, hasUngraded, Ledger } from "./Figures.tsx";
import { Grade, MoveTable } from "./MoveTable.tsx";
import { ReviewStamp } from "./ReviewStamp.tsx";

export function ReviewPage({ game }: { game: number }): VNode {
  const t = useReviewText();
  const { kinds } = useHistoryText();
  const { fairDeal } = usePracticeText();
  const errorTexts = useErrorTexts();
  const format = useFormat();
  const loaded = useLoad((signal) => api.reviewGame(game, signal), [game]);
  const [puzzle, setPuzzle] = useState<number>();
  const [revealed, setRevealed] = useState<number[]>([]);
  const reveal = (index: number): void => setRevealed([...revealed, index]);
  if (!loaded.value) {
    return (
      <>
        <h1>{t.title}</h1>
        <Pending {...loaded} texts={errorTexts} />
      </>
    );
  }
  const { review, rules, started, kind, deal } = loaded.value;
  const puzzleMove = puzzle === undefined ? undefined : review.moves[puzzle];
  return (
    <>
      <div class="row review-title">
        <h1>{t.title}</h1>
        <span class="muted">{format.time(started)}</span>
        {kind !== "real" && <Badge>{kinds[kind]}</Badge>}
      </div>
      <Panel>
        <Headline review={review} />
      </Panel>
      {hasUngraded(review) && <Notice>{t.ungradedNote}</Notice>}
      <div class="columns okey-pair">
        <Panel title={t.luckAndSkill}>
          <Course review={review} rules={rules} />
          <Details>
            <Ledger review={review} />
            <p class="muted small">
              {t.methodNote(review.thresholds, (loss) => format.amount(loss))}
            </p>
            <ReviewStamp stamp={review.stamp} rules={rules.name} />
          </Details>
        </Panel>
        <Panel title={t.costliest}>
          <Costliest review={review} onTry={setPuzzle} />
        </Panel>
      </div>
      {review.moves.length > 0 && (
        <Panel title={t.everyMove}>
          <MoveTable
            moves={review.moves}
            secret={review.costliest.filter((index) => !revealed.includes(index))}
            onReveal={reveal}
          />
        </Panel>
      )}
      {deal && (
        <Panel title={fairDeal}>
          <Seeds deal={deal} />
        </Panel>
      )}
      {puzzle !== undefined && puzzleMove && (
        <Dialog title={t.puzzle.title(puzzle + 1)} onClose={() => setPuzzle(undefined)}>
          <Puzzle
            id={{ kind: "move", game, index: puzzle }}
            made={puzzleMove.cards}
            onAnswered={() => reveal(puzzle)}
          />
        </Dialog>
      )}
    </>
  );
}

/** Shows only the hand, so that the puzzle is not given away. */
function Costliest({ review, onTry }: { review: Review; onTry: (index: number) => void }): VNode {
  const t = useReviewText();
  const finishedEarly = finishedTooEarly(review);
  return (
    <>
      {finishedEarly && <Notice tone="warn">{t.finishedEarly}</Notice>}
      {review.costliest.length === 0 && !finishedEarly && <p class="muted">{t.nothingLost}</p>}
      <ol class="costliest">
        {review.costliest.map((index) => {
          const move = review.moves[index];
          return (
            move && (
              <li key={index}>
                <div class="row">
                  <b>{t.moveNumber(index + 1)}</b>
                  <Grade move={move} />
                  <span class="small">
                    <Cost move={move} />
                  </span>
                </div>
                <Chips cards={move.position.hand} />
                {move.before_drawing ? (
                  <span class="muted small">{t.drawFirst}</span>
                ) : (
                  <Button onClick={() => onTry(index)}>{t.tryIt}</Button>
                )}
              </li>
            )
          );
        })}
      </ol>
    </>
  );
}
