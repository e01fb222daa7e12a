/** Chess words: moves, tactics, and why a move is an error. */

import type { Draw, Man, Motif, Point, Tactic } from "../../../chess/types.gen.ts";
import { tally } from "../../chess.ts";

const DRAWS: Record<Draw, string> = {
  stalemate: "stalemate",
  insufficient_material: "insufficient material",
  repetition: "repetition",
  fifty_moves: "the fifty-move rule",
};

const menText = (men: Man[]): string =>
  new Intl.ListFormat("en-GB").format(
    tally(men).map(([man, n]) => (n === 1 ? `a ${man}` : `${n} ${man}s`)),
  );

function pointText(point: Point): string {
  switch (point.kind) {
    case "mate":
      if (point.moves === 1) return point.back_rank ? "a back-rank mate" : "mate";
      return `mating ${point.back_rank ? "on the back rank " : ""}in ${point.moves}`;
    case "hanging":
      return `taking the undefended ${point.piece}`;
    case "fork": {
      const [one, other] = point.targets;
      return one === other ? `forking two ${one}s` : `forking ${one} and ${other}`;
    }
    case "pin":
      return point.is_new
        ? `pinning the ${point.piece} to the ${point.behind}`
        : `as the ${point.piece} is pinned to the ${point.behind}`;
    case "skewer":
      return `skewering ${point.front} and ${point.behind}`;
    case "discovery":
      return point.target === "king"
        ? "a discovered check"
        : `a discovered attack on the ${point.target}`;
    case "trap":
      return `trapping the ${point.piece}`;
    case "promotion":
      return "and a pawn promotes";
    case "material": {
      const price = point.given.length > 0 ? ` for ${menText(point.given)}` : "";
      return `winning ${menText(point.won)}${price}`;
    }
    case "draw":
      return `a draw by ${DRAWS[point.rule]}`;
  }
}

function tacticText({ moves, point }: Tactic): string {
  if (moves.length > 0) return `${moves.join(" ")}, ${pointText(point)}`;
  return point.kind === "mate" ? `mate in ${point.moves}` : pointText(point);
}

export const reasons = {
  /** Takes one move or several, with or without their numbers. */
  san: (san: string): string => san,
  draws: DRAWS,
  motifs: {
    mate: "Mate",
    backRankMate: "Back-rank mate",
    hangingPiece: "Hanging piece",
    fork: "Fork",
    pin: "Pin",
    skewer: "Skewer",
    discoveredAttack: "Discovered attack",
    trappedPiece: "Trapped piece",
  } satisfies Record<Motif, string>,
  routines: { theory: "Theory", forced: "Forced" },
  allows: (tactic: Tactic) => `Allows ${tacticText(tactic)}.`,
  cannotStop: (tactic: Tactic) => `Nothing stops the mate now: ${tacticText(tactic)}.`,
  hint: (motif: string | undefined) => `Misses a chance (${motif?.toLowerCase() ?? "material"}).`,
  misses: (tactic: Tactic) => `Misses ${tacticText(tactic)}.`,
};
