/** The words that all chess pages share. */

import type { Side } from "../../../chess/types.gen.ts";
import type { FaultTexts } from "../../../shell/i18n.ts";
import type { ChessFault } from "../../../shell/types.gen.ts";
import { pairing } from "../../chess.ts";
import { counted } from "../../grammar.ts";
import { thresholdsFault } from "./thresholds.ts";

export const count = (n: number, noun: string): string =>
  counted("en", { one: noun, other: `${noun}s` })(n);

export const common = {
  title: "Chess review",
  tabs: {
    start: "New review",
    board: "Board",
    history: "History",
    results: "Results",
    trend: "Trend",
    practice: "Practice",
  },
  sides: { white: "White", black: "Black" },
  /** A provisional review has no `id`. */
  gameName: (game: Record<Side, string>, id: number | null): string =>
    pairing(game, "White", "Black") ?? (id === null ? "Game without names" : `Game ${id}`),
  model: "Scoring model",
  models: {
    lichess: "Lichess",
    wdl: "Win/draw/loss",
    chesscom: "Chess.com (approximation)",
    cp50: "Centipawns, strict",
    cp100: "Centipawns, lenient",
  },
  shortModels: {
    lichess: "Lichess",
    wdl: "W/D/L",
    chesscom: "≈ Chess.com",
    cp50: "Strict",
    cp100: "Lenient",
  },
  checkmate: "checkmate",
  errors: {
    not_text: ({ file }) =>
      `${file} is not a text file. Unpack an archive, save a document as plain text, or export a database as PGN.`,
    bad_thresholds: ({ error }) => `The thresholds cannot be used: ${thresholdsFault(error)}`,
    bad_depth: ({ max }) => `The depth must be from 1 to ${max}, and the second search deeper.`,
    unknown_engine: () => "This engine is no longer there. Reload the page and choose another.",
    engine_unusable: ({ path }) => `${path} does not answer as a chess engine.`,
    engines_busy: () => "Too many reviews are running. Wait for one to end.",
    no_bridge: ({ error }): string =>
      error.kind === "not_a_figure"
        ? "An accuracy is a number from 0 to 100."
        : "One of the two figures is not there for this side: its scores are missing.",
    board: ({ error }): string =>
      ({
        bad_fen: "This is not a legal position. Paste a whole FEN.",
        illegal_move: "That move is illegal here.",
        too_long: "There are too many moves on the board.",
        engine_failed: "The engine stopped. Make another move to start it again.",
      })[error.kind],
    illegal_move: () => "That move is illegal here.",
  } satisfies Omit<FaultTexts<ChessFault>, "service">,
};
