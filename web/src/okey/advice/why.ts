/** Puts the fields of an explanation into the player's language. */
import { useFormat } from "../../shell/i18n.ts";
import type { Move } from "../cards/MoveLabel.tsx";
import { useCardText, useWhyText } from "../text.ts";
import type { Advice, Edge, Why } from "../types.gen.ts";
import { chancePair } from "./chances.ts";

type Words = ReturnType<typeof useWhyText>;

function reasonText({ reason, keeps, awaits }: Why, best: Move, deck: number, t: Words): string {
  const keeping = { gain: best.gain ?? 0, keeps, awaits };
  switch (reason.kind) {
    case "keeps_pair":
      return t.keepsPair(keeping, deck, reason.least, reason.most);
    case "keeps_combination":
      return (awaits.length === 0 ? t.keepsWhole : t.keepsPart)(keeping, reason.points);
    case "scores":
      return t.scores(best.cards, reason.points);
    case "dead_card":
      return t.deadCard(best.cards);
    case "figures":
      return t.figures;
  }
}

/** Gives the name of a chest's chance, which may include the chests above it. */
export function useChestMeasure(): (chest: string, orBetter: boolean) => string {
  const t = useWhyText();
  const names = useCardText();
  return (chest, orBetter) => (orBetter ? t.orBetter(chest) : names.chest(chest));
}

/** Gives what an edge measures, and its two figures. */
export function useEdgeWords(): (edge: Edge) => [measure: string, better: string, worse: string] {
  const t = useWhyText();
  const format = useFormat();
  const measure = useChestMeasure();
  return (edge) =>
    edge.kind === "points"
      ? [t.meanScore, format.number(edge.better, 1), format.number(edge.worse, 1)]
      : [measure(edge.chest, edge.or_better), ...chancePair(edge.better, edge.worse, format)];
}

export function useWhy(advice: Advice | undefined): string | undefined {
  const t = useWhyText();
  const edgeWords = useEdgeWords();
  const best = advice?.moves[0];
  if (!advice?.why || !best) return undefined;
  const { rival, edge } = advice.why;
  if (!rival || !edge) return t.allEqual;
  const [measure, better, worse] = edgeWords(edge);
  return t.sentence(
    reasonText(advice.why, best, advice.deck, t),
    measure,
    advice.exact ? better : t.about(better),
    worse,
    t.instead[rival.action](rival.cards),
  );
}

export function usePlan(advice: Advice | undefined): string | undefined {
  const t = useWhyText();
  if (!advice?.plan || advice.certain === undefined) return undefined;
  const { plan, certain } = advice;
  return plan.length === 0 ? t.planDone(certain) : t.plan(certain, plan);
}
