import type { Thresholds } from "../../../okey/types.gen.ts";
import { lookUp } from "../../grammar.ts";

type Writer = (loss: number) => string;

export const review = {
  title: "Review",
  howItWent: "How it went",
  result: "Result",
  statuses: { in_progress: "In progress", finished: "Finished", abandoned: "Abandoned" },
  scored: (score: number) => `${score} points`,
  scoredAtLeast: (score: number) => `At least ${score} points`,
  accuracy: "Accuracy",
  countedMoves: (counted: number, all: number, withFinish: boolean) =>
    `${counted} of ${all} moves counted${withFinish ? ", and the early finish" : ""}`,
  pointsLost: "Expected points lost",
  pointsLostNote: "while the chest was at stake",
  pointsLostLater: "while the chest was at stake, without the first moves",
  hindsight: "Best in hindsight",
  hindsightNote: "had you known the order",
  noHindsight: "the last cards were not seen",
  luckAndSkill: "Luck and skill",
  ledger: {
    start: "Start",
    firstKnown: "First known",
    luck: "Luck",
    regret: "Regret",
    ungraded: "Ungraded",
    reward: "Reward",
    value: "Value",
  },
  chart: {
    label: "What each draw and each move did to the chest that you could expect",
    end: "End",
    causes: {
      goodDraw: "Good draw",
      badDraw: "Bad draw",
      loss: "Lost by the move",
      ungraded: "Ungraded",
    },
  },
  ungradedNote:
    "Some moves could not be valued exactly. They are shown as ungraded and count neither as luck nor as regret.",
  costliest: "Costliest positions",
  nothingLost: "No graded move lowered your chances.",
  finishedEarly: "Finishing early cost you the chance of a better chest.",
  moveNumber: (number: number) => `Move ${number}`,
  tryIt: "Try it again",
  drawFirst: "made before drawing",
  showBetter: "Show the answer",
  better: "better:",
  morePoints: "more points:",
  everyMove: "Every move",
  columns: {
    hand: "Hand",
    move: "Move",
    cost: "What it cost",
    label: "Label",
  },
  stakes: { open: "Open", decided: "Decided", forced: "Forced", ungraded: "Ungraded" },
  methodNote: (at: Thresholds, write: Writer) =>
    "Regret is the expected reward that a move gave up against the best one; luck is what the " +
    `draws added or took. A regret up to ${write(at.best)} is best. Good begins at ${write(at.good)}, ` +
    `an inaccuracy at ${write(at.inaccuracy)}, a mistake at ${write(at.mistake)} and a blunder at ` +
    `${write(at.blunder)}. Accuracy runs from 0 for random moves to 100 for the best ones. Forced ` +
    "moves, those made when the chest was decided, and a right choice on the last hand do not count.",
  settings: { rules: "Rules", thresholds: "Thresholds" },
  stampWord: lookUp({
    "hakem-exact": "hakem, exact",
    "hakem-exact-with-bounds": "hakem, exact with lower bounds",
    "hakem-exact-without-book": "hakem, exact without a book",
    "expected-reward": "expected reward",
  }),
  puzzle: {
    title: (number: number) => `Move ${number}, again`,
    question: (score: number) => `You have ${score} points. What is the best move?`,
    solved: "That is the best move.",
    missed: "There is a better move.",
    inTheGame: "Played in the game",
    again: "Try another move",
  },
};
