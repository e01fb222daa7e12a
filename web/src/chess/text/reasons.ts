/** Chess words: moves, tactics, and why a move is an error. */
import type { Draw, Man, Motif, Point, Tactic } from "../types.gen.ts";

/** Each kind of man with its number, such as `[["rook", 1], ["pawn", 2]]`. */
const tally = (men: Man[]): [Man, number][] =>
  [...new Set(men)].map((man) => [man, men.filter((each) => each === man).length]);

const DRAWS: Record<Draw, string> = {
  stalemate: "stalemate",
  insufficient_material: "insufficient material",
  repetition: "repetition",
  fifty_moves: "the fifty-move rule",
};

const menInEnglish = (men: Man[]): string =>
  new Intl.ListFormat("en-GB").format(
    tally(men).map(([man, n]) => (n === 1 ? `a ${man}` : `${n} ${man}s`)),
  );

function pointInEnglish(point: Point): string {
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
      const price = point.given.length > 0 ? ` for ${menInEnglish(point.given)}` : "";
      return `winning ${menInEnglish(point.won)}${price}`;
    }
    case "draw":
      return `a draw by ${DRAWS[point.rule]}`;
  }
}

function tacticInEnglish({ moves, point }: Tactic): string {
  if (moves.length > 0) return `${moves.join(" ")}, ${pointInEnglish(point)}`;
  return point.kind === "mate" ? `mate in ${point.moves}` : pointInEnglish(point);
}

const LETTERS: Record<string, string> = { K: "Ş", Q: "V", R: "K", B: "F", N: "A" };
const sanInTurkish = (san: string): string =>
  san.replace(/[KQRBN]/g, (letter) => LETTERS[letter] ?? letter);

const MEN: Record<Man, { plain: string; object: string; towards: string }> = {
  pawn: { plain: "piyon", object: "piyonu", towards: "piyona" },
  knight: { plain: "at", object: "atı", towards: "ata" },
  bishop: { plain: "fil", object: "fili", towards: "file" },
  rook: { plain: "kale", object: "kaleyi", towards: "kaleye" },
  queen: { plain: "vezir", object: "veziri", towards: "vezire" },
  king: { plain: "şah", object: "şahı", towards: "şaha" },
};

const DRAWS_IN_TURKISH: Record<Draw, string> = {
  stalemate: "pat",
  insufficient_material: "yetersiz materyal",
  repetition: "üç kez tekrar",
  fifty_moves: "elli hamle kuralı",
};

const menInTurkish = (men: Man[]): string =>
  new Intl.ListFormat("tr").format(
    tally(men).map(([man, n]) => `${n === 1 ? "bir" : n} ${MEN[man].plain}`),
  );

function pointInTurkish(point: Point): string {
  switch (point.kind) {
    case "mate": {
      const mate = point.back_rank ? "son yatay matı" : "mat";
      return point.moves === 1 ? mate : `${point.moves} hamlede ${mate}`;
    }
    case "hanging":
      return `korumasız ${MEN[point.piece].object} alma`;
    case "fork": {
      const [one, other] = point.targets;
      return `${one === other ? "iki" : `${MEN[one].plain} ve`} ${MEN[other].towards} çatal`;
    }
    case "pin":
      return point.is_new
        ? `${MEN[point.piece].object} ${MEN[point.behind].towards} karşı açmaza alma`
        : `${MEN[point.behind].towards} karşı açmazdaki ${MEN[point.piece].plain} üzerine taktik`;
    case "skewer":
      return `${MEN[point.front].plain} ve ${MEN[point.behind].towards} şiş`;
    case "discovery":
      return point.target === "king" ? "açarak şah" : `${MEN[point.target].towards} açarak saldırı`;
    case "trap":
      return `${MEN[point.piece].object} hapsetme`;
    case "promotion":
      return "piyon terfisi";
    case "material": {
      const price = point.given.length > 0 ? `${menInTurkish(point.given)} karşılığında ` : "";
      return `${price}${menInTurkish(point.won)} kazancı`;
    }
    case "draw":
      return `beraberlik (${DRAWS_IN_TURKISH[point.rule]})`;
  }
}

function tacticInTurkish({ moves, point }: Tactic): string {
  const what = pointInTurkish(point);
  return moves.length > 0 ? `${sanInTurkish(moves.join(" "))} ile ${what}` : what;
}

export const en = {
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
  allows: (tactic: Tactic) => `Allows ${tacticInEnglish(tactic)}.`,
  cannotStop: (tactic: Tactic) => `Nothing stops the mate now: ${tacticInEnglish(tactic)}.`,
  hint: (motif: string | undefined) => `Misses a chance (${motif?.toLowerCase() ?? "material"}).`,
  misses: (tactic: Tactic) => `Misses ${tacticInEnglish(tactic)}.`,
};

export const tr: typeof en = {
  san: sanInTurkish,
  draws: DRAWS_IN_TURKISH,
  motifs: {
    mate: "Mat",
    backRankMate: "Son yatay matı",
    hangingPiece: "Korumasız taş",
    fork: "Çatal",
    pin: "Açmaz",
    skewer: "Şiş",
    discoveredAttack: "Açarak saldırı",
    trappedPiece: "Hapsolan taş",
  },
  routines: { theory: "Teori", forced: "Zorunlu" },
  allows: (tactic) => `Rakibe verdiği fırsat: ${tacticInTurkish(tactic)}.`,
  cannotStop: (tactic) => `Mat artık önlenemiyor: ${tacticInTurkish(tactic)}.`,
  hint: (motif) => `Burada bir fırsat kaçtı (${motif?.toLocaleLowerCase("tr") ?? "taş kazancı"}).`,
  misses: (tactic) => `Kaçan fırsat: ${tacticInTurkish(tactic)}.`,
};
