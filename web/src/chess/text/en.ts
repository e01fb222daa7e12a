import type { ErrorTexts } from "../../shell/i18n.ts";
import type { Caveat, Problem, Side } from "../types.gen.ts";

const sides = { white: "White", black: "Black" };
const models = {
  lichess: "Lichess",
  wdl: "Win/draw/loss",
  chesscom: "Chess.com (approximation)",
  cp50: "Centipawns, strict",
  cp100: "Centipawns, lenient",
};

const count = (n: number, noun: string): string =>
  `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

function problem(found: Problem): string {
  switch (found.kind) {
    case "variant":
      return `${found.name} is not standard chess.`;
    case "bad_start":
      return `The starting position (FEN) cannot be used: ${found.detail}.`;
    case "no_start":
      return `The moves begin at number ${found.number}, and no FEN tag gives the position there.`;
    case "no_moves":
      return "The game has no moves.";
    case "not_a_move":
      return "This is not a move.";
    case "turkish_letters":
      return "This looks like Turkish notation. Tick the box for Turkish piece letters.";
    case "illegal_move":
      return "The move is illegal.";
    case "ambiguous_move":
      return "The move does not say which piece moves, or what the pawn becomes.";
    case "unclosed_comment":
      return "A comment opened with { is never closed.";
    case "unclosed_variation":
      return "A variation opened with ( is never closed.";
    case "too_large":
      return `The game is over the limit of ${found.limit}.`;
    case "bad_json":
      return `This is not a game as Lichess exports it: ${found.detail}.`;
    case "no_evaluations":
      return "The file holds no evaluations of this game, so it needs an engine.";
    case "no_chess960":
      return `${found.engine} cannot play Chess960.`;
    case "engine_failed":
      return `The engine failed: ${found.detail}.`;
  }
}

function caveat(found: Caveat): string {
  switch (found.kind) {
    case "file_scores":
      return `No engine was run: the scores are those stored in the file, from ${found.origin}. They were not searched again, and win/draw/loss is estimated from them.`;
    case "missing_scores":
      return `The file lacks the scores of ${count(found.moves, "move")}, so no accuracy is given.`;
    case "unknown_start":
      return "The file has no score for the starting position, so the first move is not graded.";
    case "null_move":
      return "The game is reviewed up to its first null move.";
    case "trailing_text":
      return `The text from “${found.word}” on follows the last move, and was left out.`;
    case "not_rechecked":
      return "Errors were not searched again more deeply, so some may be false.";
    case "few_moves":
      return `${sides[found.side]}'s highest figures rest on only ${count(found.moves, "move")}.`;
    case "decided":
      return `${sides[found.side]}'s highest figures include ${found.decided} of ${found.moves} moves made in a game already decided, where almost any move keeps the result.`;
    case "generous":
      return `${sides[found.side]}'s ${found.high.toFixed(0)}% under “${models[found.model]}” rests on a generous scale or thresholds: the strictest model gives ${found.low.toFixed(0)}%.`;
    case "second_choice":
      return "The engine's second choice can be a person's most practical one: a safe, simple move that loses a little may win more games than the best.";
  }
}

export const en = {
  title: "Chess review",
  tabs: { start: "New review", history: "History", trend: "Trend" },
  sides,
  model: "Scoring model",
  models,
  shortModels: {
    lichess: "Lichess",
    wdl: "W/D/L",
    chesscom: "≈ Chess.com",
    cp50: "Strict",
    cp100: "Lenient",
  },
  formulas: {
    lichess:
      "Lichess's own formulas: each score becomes a chance of winning, and the game's figure lies halfway between a weighted and a harmonic mean of the moves.",
    wdl: "Each move costs what it takes from the expected result, by the engine's chances of a win, a draw and a loss. The figure is the plain mean of the moves' accuracies.",
    chesscom:
      "Chess.com's published thresholds on Lichess's curve, with a plain mean. Its own curve depends on the rating and its accuracy formula is secret, so the site will show other figures.",
    cp50: "A move's accuracy halves with every mistake's worth of centipawns that it loses (50 by default). The figure is the plain mean.",
    cp100:
      "A move's accuracy halves with every mistake's worth of centipawns that it loses (100 by default). The figure is the plain mean.",
  },
  checkmate: "checkmate",
  more: (n: number) => `${n} more`,
  notes: "Before you trust the figures",
  problem,
  caveat,
  stampNames: {
    best: "Best move",
    hash: "Hash",
    limit: "Limit",
    network: "Network",
    recheck: "Errors again",
    "recheck from": "Least loss searched again",
    source: "Source",
    thresholds: "Thresholds",
    wdl: "Win/draw/loss",
  },
  stampValue: (value: string): string => (value === "file" ? "Scores in the file" : value),
  start: {
    games: "Games",
    purpose:
      "Find the positions worth learning from, and see why each site gives the same game another accuracy.",
    paste: "Paste PGN",
    drop: "Or drop a PGN file or a Lichess export here",
    turkish: "The pieces have Turkish letters (Ş V K F A)",
    noGames: "No chess game was found in this text.",
    selected: (selected: number, all: number) =>
      `${selected.toLocaleString("en")} of ${count(all, "game")} selected.`,
    firstOnly: (n: number) => `The first ${n} are listed.`,
    player: "Player",
    since: "From",
    until: "To",
    last: "Only the latest (games)",
    analysis: "Analysis",
    review: (games: number): string => (games > 1 ? `Review ${count(games, "game")}` : "Review"),
  },
  games: {
    number: "No.",
    players: "Players",
    date: "Date",
    result: "Result",
    moves: "Moves",
    evals: "Scores in file",
    yes: "yes",
    no: "no",
    lessons: "To learn from",
    method: "Method",
    byLichess: "Accuracy by Lichess's model. Each review shows its range under the other models.",
  },
  settings: {
    engine: "Engine",
    fromFile: "None: use the scores in the file",
    second: "Compare with",
    none: "None",
    depth: "Depth",
    recheck: "Search errors again",
    atDepth: (depth: number) => `At depth ${depth}`,
    outdated: "Stockfish 18 or later is recommended.",
    noEngine:
      "No engine was found, so only games that come with scores can be reviewed. Download Stockfish 18 or later from stockfishchess.org, put it in the same folder as hakem, and reload this page. For another place, run: hakem chess engines --add PATH",
    broken: (path: string) => `${path} does not answer as a chess engine.`,
    thresholds: "Thresholds",
    ownThresholds: "Thresholds (changed)",
    thresholdsFile: "Thresholds file",
    thresholdsHint:
      "Each number is the least loss that earns its label. With best = 10, any move within 10 centipawns counts as best.",
    reset: "Restore the defaults",
  },
  batch: {
    running: "Reviewing",
    ended: "Review ended",
    starting: "Starting…",
    count: (done: number, all: number) =>
      `${done.toLocaleString("en")} of ${count(all, "game")} reviewed`,
    left: (seconds: number) =>
      `about ${seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`} left`,
    cancel: "Cancel",
    cancelled: "Cancelled. The work so far is kept, so starting again goes on from here.",
    dismiss: "Dismiss",
    list: "Reviewed games",
    rest: "The others are under History.",
  },
  skipped: {
    count: (n: number) => `${count(n, "game")} skipped:`,
    place: (game: number, line: number) => `Game ${game} (line ${line})`,
    rest: "For all of them, run: hakem chess list FILE",
  },
  study: {
    title: "Positions to learn from",
    agreed: "Every model and every search calls these moves errors. The worst comes first.",
    none: "No move in this game is an error by every model and every search.",
    errorsOf: { white: "White's errors", black: "Black's errors" },
    board: (fen: string) => `Chessboard: ${fen}`,
    task: (side: Side, move: string) =>
      `${sides[side]} played ${move} here. Find a better move on the board.`,
    withoutBoard: "Choose a move from a list",
    move: "Move",
    play: "Play",
    promotions: { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" },
    searching: "the engine is looking at it…",
    outcomes: {
      best: "that is the best move.",
      sound: "that is good too, and no error.",
      played: "that is the move from the game. Try another.",
      error: "that is an error too. Try another.",
      unknown: "it takes an engine to judge this move.",
    },
    again: "Try again",
    show: "Show the better line",
    better: "Better:",
    engineLine: "Engine's line:",
    graph: "White's chance of winning (%), by half-move",
    ply: "Half-move",
    previous: "Previous move",
    next: "Next move",
    flip: "Flip the board",
    ungraded: "not graded",
    rechecked: "searched again, deeper",
  },
  costs: (of: Record<"swing" | "centipawns" | "wdl" | "lichess", string>) =>
    `${of.swing} costs ${of.centipawns} centipawns, ${of.wdl} points of expected result by win/draw/loss and ${of.lichess} on Lichess's flatter curve`,
  causes: {
    mate: "a forced mate is ten pawns to the centipawn models and a certain result to win/draw/loss, while Lichess labels it by rules of its own",
    decided: "the engine expects the same side to win either way, so the result hardly moves",
    still_drawn: "the engine expects a draw either way, so the result hardly moves",
    tipping: "the result is still open here, so these centipawns move it clearly",
    thresholds: "the models draw the lines between their labels in different places",
  },
  figures: {
    title: "Accuracy",
    range: (low: string, high: string) => `${low} to ${high} under other choices`,
    rangeCovers: (depth: number | null, engines: boolean) =>
      `The figure is by Lichess's model. The range covers all five models${engines ? ", each engine" : ""}${depth === null ? "" : ` and every depth from ${depth} on`}.`,
    byModel: "Accuracy by model",
    counts:
      "Below each figure: inaccuracies / mistakes / blunders. Chess.com keeps its curve and its accuracy formula secret, so only its thresholds are used here.",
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
    title: "How these figures were made",
    exports: {
      pgn: "Annotated PGN",
      json: "JSON",
      csv: "CSV (summary)",
      "csv-moves": "CSV (moves)",
    },
    forget: "Delete this review",
    forgetWarning: "The review also leaves the trend. This cannot be undone.",
    confirm: "Delete",
  },
  history: {
    title: "Stored reviews",
    empty: "No review of a named player is stored yet.",
    none: "No review is stored yet.",
    more: "Show more",
  },
  trend: {
    player: "Player",
    otherName: "Another name of this player",
    join: "Add the name",
    names: "Counted as one player:",
    separate: (name: string) => `Stop counting ${name}`,
    none: "No stored review has an accuracy for this name.",
    split:
      "These games were measured in different ways, so their figures are never joined. Review them again to get one trend.",
    games: "Games",
    game: "Game",
    accuracy: "Accuracy",
    mean: "Mean",
    moving: (games: number) => `Mean of the last ${games}`,
    chart: "Accuracy game by game, oldest first",
    averaging:
      "These are plain means of the games' figures: each game counts once, however long it was. Games are in the order in which they were played; click one to open it.",
    again: "Review the stored games again",
    againWhy:
      "After an engine upgrade or a change of settings, this puts all of the player's games on one trend. The earlier reviews are kept.",
    againButton: "Review again",
  },
  errors: {
    not_text: () => "This is not a text file. Unpack an archive, or export a database as PGN.",
    bad_thresholds: ({ detail }) => `The thresholds cannot be used: ${detail}`,
    bad_depth: ({ max }) => `The depth must be from 1 to ${max}, and the second search deeper.`,
    unknown_engine: () => "This engine is no longer there. Reload the page and choose another.",
    engines_busy: () => "Too many reviews are running. Wait for one to end.",
    illegal_move: () => "That move is illegal here.",
  } satisfies ErrorTexts,
};
