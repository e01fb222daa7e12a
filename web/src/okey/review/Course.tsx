import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { Chest } from "../cards/Chest.tsx";
import { useReviewText } from "../text.ts";
import type { Review, Rules } from "../types.gen.ts";

const CAUSES = ["goodDraw", "badDraw", "loss", "ungraded"] as const;

/** One change of the game's value, and the move that it belongs to. */
interface Change {
  cause: (typeof CAUSES)[number];
  from: number;
  to: number;
}

function drawn(from: number, to: number, isAllLuck: boolean): Change {
  if (!isAllLuck) return { cause: "ungraded", from, to };
  return { cause: to < from ? "badDraw" : "goodDraw", from, to };
}

/** For each move, and then for the end: what the draws before it did, and what it lost itself. */
function changes(review: Review): [Change, Change][] {
  let value = review.start;
  const ofMoves = review.moves.map(({ before, after, luck }): [Change, Change] => {
    const draws = drawn(value, before ?? value, luck !== null);
    value = after ?? value;
    return [draws, { cause: "loss", from: draws.to, to: value }];
  });
  const beforeEnd = review.value + review.finish_regret;
  const lastDraws = drawn(value, beforeEnd, review.moves.at(-1)?.stakes !== "ungraded");
  return [...ofMoves, [lastDraws, { cause: "loss", from: beforeEnd, to: review.value }]];
}

/** The game's value from the deal to the end, with a bar for each draw and another for each move. */
export function Course({ review, rules }: { review: Review; rules: Rules }): VNode | null {
  const t = useReviewText().chart;
  const format = useFormat();
  const { chests } = rules;
  const floor = chests[0]?.reward ?? 0;
  const range = (chests.at(-1)?.reward ?? 0) - floor;
  if (review.moves.length === 0 || range === 0) return null;
  const height = (amount: number): string => `${(100 * amount) / range}%`;
  const steps = changes(review);
  const isShown = ({ from, to }: Change): boolean => Math.abs(to - from) > range / 3000;
  // Of chests that are worth much the same, only the highest has room for its name.
  const named = chests.filter(
    ({ reward }, at) => (chests[at + 1]?.reward ?? Number.POSITIVE_INFINITY) - reward > range / 9,
  );
  return (
    <figure class="course">
      <div class="course-plot" role="img" aria-label={t.label}>
        {named.map(({ name, reward }) => (
          <span key={name} class="course-level" style={{ bottom: height(reward - floor) }}>
            <Chest name={name} />
          </span>
        ))}
        {steps.map((pair, at) => (
          <div key={at} class="course-step">
            {pair.map((change, half) => (
              <span key={half}>
                <i
                  data-cause={isShown(change) ? change.cause : undefined}
                  title={`${t.causes[change.cause]} ${format.signedAmount(change.to - change.from)}`}
                  style={{
                    bottom: height(Math.min(change.from, change.to) - floor),
                    height: height(Math.abs(change.to - change.from)),
                  }}
                />
              </span>
            ))}
            <small>{at < review.moves.length ? at + 1 : t.end}</small>
          </div>
        ))}
      </div>
      <figcaption>
        {CAUSES.filter((cause) => steps.flat().some((it) => it.cause === cause && isShown(it))).map(
          (cause) => (
            <span key={cause}>
              <i data-cause={cause} /> {t.causes[cause]}
            </span>
          ),
        )}
      </figcaption>
    </figure>
  );
}
