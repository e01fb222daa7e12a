/** Puts the fields of an explanation into the player's language. */
import { dictionary, useFormat } from "../../shell/i18n.ts";
import { type Card, type Colour, colourOf, numberOf } from "../cards/card.ts";
import type { Move } from "../cards/MoveLabel.tsx";
import { useCardText } from "../cards/text.ts";
import type { Advice, Edge, Why } from "../types.gen.ts";
import { chancePair } from "./chances.ts";

const en = {
  colours: { b: "blue", y: "yellow", r: "red" } satisfies Record<Colour, string>,
  and: "and",
  or: "or",
  keeping: (gain: number, clause: string) =>
    gain > 0 ? `Takes ${gain} points and keeps ${clause}` : `Keeps ${clause}`,
  keepsPair: (kept: string, awaited: string, outs: number, deck: number, points: string) =>
    `${kept} for the ${awaited} (${outs} of ${deck} in the deck, ${points} points)`,
  keepsPart: (kept: string, awaited: string, points: number) =>
    `${kept} for the ${awaited} (${points} points)`,
  keepsWhole: (kept: string, points: number) => `${kept} to play later (${points} points)`,
  scores: (cards: string, points: number) => `Takes ${points} points now with ${cards}`,
  deadCard: (card: string) => `The ${card} fits nothing any more`,
  figures: "It leaves the best hand",
  allEqual: "No move does better than another.",
  orBetter: (chest: string) => `${chest} or better`,
  meanScore: "Mean score",
  about: (figure: string) => `about ${figure}`,
  instead: {
    play: (cards: string) => `if you play ${cards}`,
    discard: (card: string) => `if you discard the ${card}`,
  },
  sentence: (reason: string, measure: string, better: string, worse: string, instead: string) =>
    `${reason}: ${measure.toLocaleLowerCase("en")} ${better}, against ${worse} ${instead}.`,
  plan: (chest: string, combinations: string) =>
    `${chest} is certain: collect ${combinations}, discard the rest.`,
  planDone: (chest: string) => `${chest} is certain, and no better chest is possible.`,
};

const tr: typeof en = {
  colours: { b: "mavi", y: "sarı", r: "kırmızı" },
  and: "ve",
  or: "ya da",
  keeping: (gain, clause) =>
    gain > 0 ? `${gain} puan alınıyor, elde ${clause}` : `Elde ${clause}`,
  keepsPair: (kept, awaited, outs, deck, points) =>
    `${kept} kalıyor, ${awaited} bekleniyor (destedeki ${deck} karttan ${outs} tanesi, ${points} puan)`,
  keepsPart: (kept, awaited, points) => `${kept} kalıyor, ${awaited} bekleniyor (${points} puan)`,
  keepsWhole: (kept, points) => `sonra oynanmak üzere ${kept} kalıyor (${points} puan)`,
  scores: (cards, points) => `Şimdi ${cards} ile ${points} puan alınıyor`,
  deadCard: (card) => `Artık ${card} hiçbir pere girmiyor`,
  figures: "Geriye en iyi el kalıyor",
  allEqual: "Bütün hamleler aynı sonucu veriyor.",
  orBetter: (chest) => `En az ${chest.toLocaleLowerCase("tr")}`,
  meanScore: "Ortalama puan",
  about: (figure) => `yaklaşık ${figure}`,
  instead: { play: (cards) => `${cards} oynarsanız`, discard: (card) => `${card} atarsanız` },
  sentence: (reason, measure, better, worse, instead) =>
    `${reason}: ${measure.toLocaleLowerCase("tr")} ${better}; ${instead} ${worse}.`,
  plan: (chest, combinations) => `${chest} garanti: ${combinations} toplayın, gerisini atın.`,
  planDone: (chest) => `${chest} garanti; daha iyi bir sandık mümkün değil.`,
};

type Words = typeof en;

const useWords = dictionary(en, tr);

function list(items: string[], conjunction: string): string {
  const last = items.at(-1) ?? "";
  return items.length < 2 ? last : `${items.slice(0, -1).join(", ")} ${conjunction} ${last}`;
}

function onlyColour(cards: Card[]): Colour | undefined {
  const colours = new Set(cards.map(colourOf));
  return colours.size === 1 ? [...colours][0] : undefined;
}

function eachNamed(cards: Card[], t: Words): string[] {
  return cards.map((card) => `${t.colours[colourOf(card)]} ${numberOf(card)}`);
}

/** `blue 5 and 7`, or `blue 7 and red 7`. */
function named(cards: Card[], conjunction: string, t: Words): string {
  const colour = onlyColour(cards);
  if (!colour) return list(eachNamed(cards, t), conjunction);
  return `${t.colours[colour]} ${list(cards.map(numberOf).map(String), conjunction)}`;
}

/** `red 4-5-6`, `8-8-8`, or `blue 1 + yellow 2 + red 3`. */
function combination(cards: Card[], t: Words): string {
  const [colour, numbers] = [onlyColour(cards), cards.map(numberOf)];
  if (colour) return `${t.colours[colour]} ${numbers.join("-")}`;
  return new Set(numbers).size === 1 ? numbers.join("-") : eachNamed(cards, t).join(" + ");
}

function reasonText({ reason, keeps, awaits }: Why, best: Move, deck: number, t: Words): string {
  const kept = named(keeps, t.and, t);
  const gain = best.gain ?? 0;
  switch (reason.kind) {
    case "keeps_pair": {
      const points = [...new Set([reason.least, reason.most])].join("–");
      return t.keeping(
        gain,
        t.keepsPair(kept, named(awaits, t.or, t), awaits.length, deck, points),
      );
    }
    case "keeps_combination":
      return t.keeping(
        gain,
        awaits.length === 0
          ? t.keepsWhole(combination(keeps, t), reason.points)
          : t.keepsPart(kept, named(awaits, t.and, t), reason.points),
      );
    case "scores":
      return t.scores(combination(best.cards, t), reason.points);
    case "dead_card":
      return t.deadCard(named(best.cards, t.and, t));
    case "figures":
      return t.figures;
  }
}

/** Gives the name of a chest's chance, which may include the chests above it. */
export function useChestMeasure(): (chest: string, orBetter: boolean) => string {
  const t = useWords();
  const names = useCardText();
  return (chest, orBetter) => (orBetter ? t.orBetter(names.chest(chest)) : names.chest(chest));
}

/** Gives what an edge measures, and its two figures. */
export function useEdgeWords(): (edge: Edge) => [measure: string, better: string, worse: string] {
  const t = useWords();
  const format = useFormat();
  const measure = useChestMeasure();
  return (edge) =>
    edge.kind === "points"
      ? [t.meanScore, format.number(edge.better, 1), format.number(edge.worse, 1)]
      : [measure(edge.chest, edge.or_better), ...chancePair(edge.better, edge.worse, format)];
}

export function useWhy(advice: Advice | undefined): string | undefined {
  const t = useWords();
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
    t.instead[rival.action](combination(rival.cards, t)),
  );
}

export function usePlan(advice: Advice | undefined): string | undefined {
  const t = useWords();
  const names = useCardText();
  if (!advice?.plan || advice.certain === undefined) return undefined;
  const chest = names.chest(advice.certain);
  const combinations = advice.plan.map((cards) => combination(cards, t));
  return combinations.length === 0 ? t.planDone(chest) : t.plan(chest, list(combinations, t.and));
}
