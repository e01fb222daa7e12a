/** The text of the start page, its settings and a running batch. */
import { count } from "./common.ts";

export const start = {
  start: {
    title: "Pasted games and files",
    games: "Games",
    purpose:
      "Find the positions worth learning from, and see why each site gives the same game another accuracy.",
    isAddress: "This is an address. Put it in the field at the top, and press Get games.",
    paste: "Paste PGN",
    drop: "Or drop PGN files here",
    file: "File",
    files: (n: number) => count(n, "file"),
    emptyFiles: (names: string[]) => `No chess game was found in ${names.join(", ")}.`,
    pieces: "Language of the piece letters",
    detect: "Detect it",
    didYouMean: "Did you mean:",
    notACount: "Type a whole number from 1 up, or leave it empty for all games.",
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
  settings: {
    engine: "Engine",
    fromFile: "None: use the scores in the file",
    second: "Compare with",
    none: "None",
    depth: "Depth",
    quick: "Quick (recommended)",
    quickHint: "Goes deep only where a verdict is in doubt.",
    unknownNetwork:
      "This engine does not say which network it uses. If you change its network, your trend will mix the old figures with the new.",
    recheck: "Search errors again",
    atDepth: (depth: number) => `At depth ${depth}`,
    outdated: "Stockfish 18 or later is recommended.",
    noEngine:
      "No engine was found, so only games that come with scores can be reviewed. Download Stockfish 18 or later from stockfishchess.org, unpack it into the same folder as hakem, and reload this page. For another place, run: hakem chess engines --add PATH",
    broken: (path: string) => `${path} does not answer as a chess engine.`,
    notLoaded:
      "Stockfish could not be loaded, so only games that come with scores can be reviewed. Check your connection, and reload this page.",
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
    provisional: "Provisional: the engine is still looking, so the figures may change.",
    stoppedEarly:
      "The search was cancelled, so this review stays provisional and is not saved. Start it again under New review to finish it.",
    readNow: (game: string) => `Read ${game} now (provisional)`,
    lost: "Reloading stopped the review. The work so far is kept: choose the games again, and it goes on from there.",
    damaged: (ids: number[]) =>
      `These stored reviews are damaged, so their games were left out: ${ids.join(", ")}.`,
    dismiss: "Dismiss",
    list: "Reviewed games",
    rest: "The others are under History.",
  },
};
