import "./review.css";
import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { Stats } from "../../ui/Stats.tsx";
import { Chest } from "../cards/Chest.tsx";
import { useReviewText } from "../text.ts";
import type { Review } from "../types.gen.ts";

export function finishedTooEarly(review: Review): boolean {
  return review.finish_regret > review.thresholds.best;
}

export function hasUngraded(review: Review): boolean {
  return !review.is_start_valued || review.moves.some(({ stakes }) => stakes === "ungraded");
}

export function Headline({ review }: { review: Review }): VNode {
  const t = useReviewText();
  const format = useFormat();
  const { chest, status, score, accuracy, moves } = review;
  const counted = moves.filter((move) => move.accuracy !== null).length;
  // Once the chest is settled, points are worth nothing.
  const open = moves.filter(({ stakes }) => stakes === "open");
  const pointsLost = open.reduce((sum, move) => sum + (move.points_lost ?? 0), 0);
  const lacksPoints = open.some((move) => move.points_lost === null);
  const stats = [
    {
      label: t.result,
      value: chest ? <Chest name={chest} /> : t.statuses[status],
      note: review.end_unseen ? t.scoredAtLeast(score) : t.scored(score),
    },
    {
      label: t.accuracy,
      value: accuracy === null ? "–" : format.percent(accuracy / 100, 1),
      note: t.countedMoves(counted, moves.length, finishedTooEarly(review)),
    },
    {
      label: t.pointsLost,
      value: format.number(pointsLost, 1),
      note: lacksPoints ? t.pointsLostLater : t.pointsLostNote,
    },
    {
      label: t.hindsight,
      value: review.hindsight ?? "–",
      note: review.end_unseen ? t.noHindsight : t.hindsightNote,
    },
  ];
  return <Stats stats={stats} />;
}

/** The sum that leads from the value at the start to the result. */
export function Ledger({ review }: { review: Review }): VNode {
  const t = useReviewText().ledger;
  const format = useFormat();
  const terms = [
    { name: review.is_start_valued ? "start" : "firstKnown", text: format.amount(review.start) },
    { name: "luck", text: format.signedAmount(review.luck) },
    { name: "regret", text: format.signedAmount(-review.regret) },
    { name: "ungraded", text: review.ungraded === 0 ? "" : format.signedAmount(review.ungraded) },
    { name: review.reward === null ? "value" : "reward", text: format.amount(review.value) },
  ] as const;
  return (
    <dl class="ledger">
      {terms
        .filter(({ text }) => text)
        .map(({ name, text }) => (
          <div key={name}>
            <dt>{t[name]}</dt>
            <dd data-testid={name}>{text}</dd>
          </div>
        ))}
    </dl>
  );
}
