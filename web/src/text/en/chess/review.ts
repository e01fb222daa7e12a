/** The text of a review. */
import type { Caveat, Side } from "../../../chess/types.gen.ts";
import { common, count } from "./common.ts";
import { noteText } from "./games.ts";
import { reasons } from "./reasons.ts";

function caveatText(found: Caveat): string {
  switch (found.kind) {
    case "file_scores":
      return `No engine was run: the scores are those stored in the file, from ${found.origin}. They were not searched again, and win/draw/loss is estimated from them.`;
    case "missing_scores":
      return `The file lacks the scores of ${count(found.moves, "move")}, so no accuracy is given.`;
    case "unknown_start":
      return "The file has no score for the starting position, so the first move is not graded.";
    case "import":
      return noteText(found.note);
    case "null_move":
      return "The game is reviewed up to its first null move.";
    case "trailing_text":
      return `The text from “${found.word}” on follows the last move, and was left out.`;
    case "not_rechecked":
      return "Errors were not searched again more deeply, so some may be false.";
    case "few_moves":
      return `${common.sides[found.side]}'s highest figures rest on only ${count(found.moves, "move")}.`;
    case "decided":
      return `${common.sides[found.side]}'s highest figures include ${found.decided} of ${found.moves} moves made in a game already decided, where almost any move keeps the result.`;
    case "generous":
      return `${common.sides[found.side]}'s ${found.high.toFixed(0)}% under “${common.models[found.model]}” rests on a generous scale or thresholds: the strictest model gives ${found.low.toFixed(0)}%.`;
    case "unclaimed_draw":
      return `A draw by ${reasons.draws[found.rule]} could have been claimed at ${found.at}, so that move counts as 0.00. Play went on, and nobody is charged for not claiming it.`;
  }
}

export const review = {
  formulas: {
    lichess:
      "Lichess's own formulas: each score becomes a chance of winning, and the game's figure lies halfway between a weighted and a harmonic mean of the moves.",
    wdl: "Each move costs what it takes from the expected result, by the engine's chances of a win, a draw and a loss. The figure is the plain mean of the moves' accuracies.",
    chesscom:
      "The labels use Chess.com's published thresholds on Lichess's curve. Its accuracy formula is secret, so this one was fitted to 302 of its games: a flatter curve, and a mean that weighs bad moves more.",
    cp50: "A move's accuracy halves with every mistake's worth of centipawns that it loses (50 by default). The figure is the plain mean.",
    cp100:
      "A move's accuracy halves with every mistake's worth of centipawns that it loses (100 by default). The figure is the plain mean.",
  },
  more: (n: number) => `${n} more`,
  fewer: "Show fewer",
  rescored: {
    afresh: "This review was stored by an earlier version, and is scored afresh from its search.",
    same: "Its accuracies have not changed.",
    kept: (figures: string) => `History and Trend keep the stored figures (${figures}).`,
  },
  thresholds: {
    title: "Try other thresholds",
    hint: "Each number is the least loss that earns its label: in centipawns for the last two models, and otherwise in points of a hundred. The labels follow as you type, with no new search.",
    best: "Count as best within (centipawns)",
    bestHint: "Left empty, only the engine's first choice is best.",
    changed: "This page and its exports now use your thresholds. The stored review is unchanged.",
    reset: "Back to the review's own",
  },
  notes: "Before you trust the figures",
  caveat: caveatText,
  study: {
    title: "Positions to learn from",
    none: "No blunder or clear mistake. Any move can still be tried again.",
    decisive: "This move decided the game",
    played: { white: "I played White", black: "I played Black" },
    you: (side: string) => `${side} (you)`,
    start: "Starting position",
    moves: "Moves",
    retry: "Try this move again",
    refutation: "Refutation",
    reply: "Best reply",
    bestLine: "Best line",
    seeking: "The engine is looking for the best move…",
    noAnswer: "The file names no better move, so it takes an engine to try this one again.",
    errorsOf: { white: "White's errors", black: "Black's errors" },
    board: (fen: string) => `Chessboard: ${fen}`,
    task: (side: Side, move: string) =>
      `${common.sides[side]} played ${move} here. What would you play?`,
    withoutBoard: "Choose a move from a list",
    move: "Move",
    play: "Play",
    promotions: { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" },
    searching: "the engine is looking at it…",
    outcomes: {
      best: "that is the best move.",
      sound: "that is good too, and no error.",
      played: "that is the move from the game. Try another.",
      error: "that is an error. Try another.",
      unknown: "it takes an engine to judge this move.",
    },
    again: "Try again",
    show: "Show the answer",
    better: "Better",
    engineLine: "Engine's line:",
    graph: "White's chance of winning, move by move",
    previous: "Previous move",
    next: "Next move",
    flip: "Flip",
    analyse: "Analyse",
    ungraded: "not graded",
    seconds: (seconds: string) => `${seconds} s`,
    hasty: "Played in haste, with time on the clock",
    wellPlayed: "Well played",
  },
  board: {
    fen: "Position (FEN)",
    setUp: "Set up",
    toReview: "Back to the review",
    leave: "Leave the variation",
    mainLine: "Main line",
    variation: (n: number) => `Variation ${n}`,
    chance: "White's chance of winning",
    noEngine: "No engine was found, so moves are not judged.",
    cutLink: "This link is cut short, so its game is not whole. Ask for it again.",
  },
  causes: {
    mate: "A forced mate came or went. It is ten pawns to the centipawn models and a certain result to win/draw/loss, while Lichess labels it by rules of its own.",
    decided: "The engine expects the same side to win either way, so the result hardly moves.",
    still_drawn: "The engine expects a draw either way, so the result hardly moves.",
    tipping: "The result is still open, so a few centipawns move it clearly.",
    thresholds: "The models draw the lines between their labels in different places.",
  },
  figures: {
    title: "Accuracy",
    range: (low: string, high: string) => `${low} to ${high} under other choices`,
    rangeCovers: (depth: number | null, engines: boolean) =>
      `The figure is by Lichess's model. The range covers all five models${engines ? ", each engine" : ""}${depth === null ? "" : ` and every depth from ${depth} on`}.`,
    by: (model: string) => `accuracy, ${model}`,
    error: (points: string) => `${points} points from the site's own, on average`,
    byModel: "Accuracy by model",
    counts: "Below each figure: inaccuracies / mistakes / blunders.",
    acpl: "Average centipawn loss, capped at 10 pawns:",
    withinCap: "Leave out the moves made beyond the cap",
  },
  phases: {
    title: "Errors by phase",
    count: (errors: number, moves: number) => `${errors} in ${count(moves, "move")}`,
    parts: {
      opening: "Opening",
      middlegame: "Middlegame",
      endgame: "Endgame",
      time_pressure: "Under 10% of the clock",
    },
  },
  differences: {
    models: "Where the models differ",
    score: "Score",
    modelsAgree: "The models agree on every error.",
    depth: "Accuracy against depth",
    depthWhy:
      "What the same search would have said had it stopped sooner. The final figures also include the second search of the errors.",
    depthAxis: "Depth",
    changes: (from: number) => `Labels that change after depth ${from}`,
    noChanges: "None.",
    when: (depth: number | null): string => (depth === null ? "searched again" : `depth ${depth}`),
    engines: (other: string) => `Compared with ${other}`,
    enginesAgree: "The two engines find the same errors.",
  },
  method: {
    heading: "Behind the figures",
    title: "How these figures were made",
    exports: {
      pgn: "Annotated PGN",
      json: "JSON",
      csv: "CSV (summary)",
      "csv-moves": "CSV (moves)",
    },
    share: "Send as a link",
    link: "Link to this game",
    linkHint: "The link holds the moves, and whoever opens it reviews them on their own device.",
    localLinkHint:
      "A click opens this link only on this computer. Whoever gets it pastes it into “Paste PGN” in their own hakem, program or website. To someone without hakem, send the PGN.",
    forget: "Delete this review",
    forgetWarning: "The review also leaves the trend. This cannot be undone.",
    confirm: "Delete",
  },
};
