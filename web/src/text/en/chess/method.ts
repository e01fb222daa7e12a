/** The words for how a figure was made. */

import type { Term } from "../../../chess/types.gen.ts";
import { byKind } from "../../grammar.ts";
import { count } from "./common.ts";

export const method = {
  fromFile: "Scores in the file",
  names: {
    best: "Best move",
    fit: "Version of the fit",
    hash: "Hash",
    limit: "Limit",
    network: "Network",
    recheck: "Second search",
    "recheck from": "Losses searched again",
    scoring: "Version of the scoring",
    search: "Search",
    source: "Source",
    thresholds: "Thresholds",
    wdl: "Win/draw/loss",
  },
  term: byKind<Term>({
    text: ({ text }) => text,
    limit: ({ limit }) => ("depth" in limit ? `depth ${limit.depth}` : count(limit.nodes, "node")),
    none: () => "none",
    unknown: () => "unknown",
    unknown_source: () => "unknown",
    quick: () => "quick",
    top_move: () => "top move",
    within: ({ centipawns }) => `within ${count(centipawns, "centipawn")}`,
    own_wdl: () => "engine's own",
    estimated_wdl: () => "Stockfish 18's formula",
  }),
};
