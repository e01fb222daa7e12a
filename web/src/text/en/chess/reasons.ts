/** Chess words: moves, tactics, and why a move is an error. */

import type {
  Credit,
  Draw,
  Gain,
  Man,
  Motif,
  Placed,
  Point,
  Reason,
  Tactic,
} from "../../../chess/types.gen.ts";
import { tally } from "../../chess.ts";

const DRAWS: Record<Draw, string> = {
  stalemate: "stalemate",
  insufficient_material: "insufficient material",
  repetition: "repetition",
  fifty_moves: "the fifty-move rule",
};

const SIDES = { white: "White", black: "Black" };

const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

const counted = (men: Man[]): string =>
  listed(tally(men).map(([man, n]) => (n === 1 ? `a ${man}` : `${n} ${man}s`)));

const gainText = ({ won, given }: Gain): string =>
  given.length > 0 ? `${counted(won)} for ${counted(given)}` : counted(won);

const the = ({ man, square }: Placed): string =>
  man === "king" || man === "queen" ? `the ${man}` : `the ${man} on ${square}`;

function pointText(point: Exclude<Point, { kind: "material" }>): string {
  switch (point.kind) {
    case "mate":
      if (point.moves === 1) return point.back_rank ? "a back-rank mate" : "mate";
      return `mating ${point.back_rank ? "on the back rank " : ""}in ${point.moves}`;
    case "draw":
      return `a draw by ${DRAWS[point.rule]}`;
    case "perpetual_check":
      return "holding a draw by checks";
    case "stalemate_trick":
      return `since ${point.capture} would be stalemate`;
    case "hanging":
      return `taking the undefended ${point.piece.man}`;
    case "recapture":
      return `taking back on ${point.piece.square}`;
    case "takes":
      return `taking ${the(point.piece)}`;
    case "fork":
      return `forking ${listed(point.targets.map(the))}`;
    case "pin":
      return point.is_new
        ? `pinning ${the(point.piece)} to the ${point.behind}`
        : `as ${the(point.piece)} is pinned to the ${point.behind}`;
    case "skewer":
      return `skewering ${the(point.front)} and ${the(point.behind)}`;
    case "discovery":
      return point.target.man === "king"
        ? "a discovered check"
        : `a discovered attack on ${the(point.target)}`;
    case "trap":
      return `trapping ${the(point.piece)}`;
    case "lost_guard":
      return point.is_taken
        ? `removing the defender of ${the(point.target)}`
        : `drawing ${the(point.guard)} away from ${the(point.target)}`;
    case "promotion":
      return `and a pawn promotes on ${point.square}`;
    case "threat":
      return `threatening ${point.mates_in_two ? "mate by " : ""}${listed(point.moves)}`;
    case "passed_pawn":
      return `and a passed pawn gets to ${point.square}`;
    case "king_attack":
      return `with an attack on the king by ${counted(point.attackers)}`;
    case "king_hunt":
      return `and checks drive the king to ${point.square}`;
    case "castling_lost":
      return `and ${SIDES[point.side]} loses the right to castle`;
    case "active_king":
      return `and the king gets to ${point.square}`;
    case "pawn_ending":
      return "trading into a pawn ending";
    case "trade_when_ahead":
      return `trading ${point.man}s while ahead in material`;
    case "tempo":
      return `driving away ${the(point.piece)} ${point.target ? `and aiming at ${point.target}, next to the king` : "with gain of time"}`;
    case "retreat":
      return `and the ${point.man} goes back to ${point.square} with loss of time`;
    case "queen_trade":
      return "trading queens";
    case "opened_king":
      return "breaking up the pawns in front of the king";
    case "king_in_centre":
      return `catching the king on the open ${point.file}-file`;
    case "battery":
      return `doubling on the ${point.file}-file against the king`;
    case "weak_pawns":
      return `leaving ${SIDES[point.side]} with doubled, isolated ${point.file}-pawns`;
    case "outpost":
      return `and no pawn can drive the knight from ${point.square}`;
    case "bishop_pair":
      return `and ${SIDES[point.side]} loses the bishop pair`;
    case "development":
      return `and ${SIDES[point.side]} leads in development`;
  }
}

function achievement({ point, gain }: Tactic): string {
  const won = gain && gainText(gain);
  if (point.kind === "material")
    return `winning ${won}${point.within ? ` on balance within ${point.within} moves` : ""}`;
  const how = pointText(point);
  if (!won) return how;
  return point.kind === "passed_pawn" ? `winning ${won}, ${how}` : `${how}, which wins ${won}`;
}

function tacticText(tactic: Tactic): string {
  const { moves, point } = tactic;
  if (moves.length > 0) return `${moves.join(" ")}, ${achievement(tactic)}`;
  return point.kind === "mate" ? `mate in ${point.moves}` : achievement(tactic);
}

function allowing({ unavoidable, oversight }: Reason): string {
  if (unavoidable) return "Cannot stop";
  if (!oversight) return "Allows";
  return oversight.kind === "threat"
    ? "Does not meet the threat of"
    : `Stops guarding ${oversight.square} and allows`;
}

function creditText(credit: Credit): string {
  switch (credit.kind) {
    case "only_defence":
      return "The only move that stops mate.";
    case "only_safe_move":
      return "The only move that does not lose material.";
    case "sacrifice":
      return `A sound sacrifice of the ${credit.man}.`;
    case "chance_taken":
      return "It takes a chance that was not easy to see.";
  }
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
    capturingDefender: "Capturing the defender",
    deflection: "Deflection",
  } satisfies Record<Motif, string>,
  routines: { theory: "Theory", forced: "Forced" },
  allows: (tactic: Tactic, reason: Reason): string => {
    const { parry } = reason;
    const aside = parry ? ` (after ${parry.better}, that is met by ${parry.answer})` : "";
    return `${allowing(reason)} ${tacticText(tactic)}${aside}.`;
  },
  hint: (motif: string | undefined): string =>
    motif ? `Misses a chance (${motif.toLowerCase()}).` : "Misses a chance.",
  misses: (tactic: Tactic) => `Misses ${tacticText(tactic)}.`,
  noReason: "There is no simple reason. The lines show how play could go on.",
  difficulties: { easy: "easy to find", medium: "takes some thought", hard: "hard to find" },
  credit: creditText,
};
