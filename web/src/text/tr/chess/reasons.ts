import type { Draw, Man, Point, Tactic } from "../../../chess/types.gen.ts";
import { tally } from "../../chess.ts";
import type { reasons as english } from "../../en/chess/reasons.ts";

const LETTERS: Record<string, string> = { K: "Ş", Q: "V", R: "K", B: "F", N: "A" };

const san = (san: string): string => san.replace(/[KQRBN]/g, (letter) => LETTERS[letter] ?? letter);

const MEN: Record<Man, { plain: string; object: string; towards: string }> = {
  pawn: { plain: "piyon", object: "piyonu", towards: "piyona" },
  knight: { plain: "at", object: "atı", towards: "ata" },
  bishop: { plain: "fil", object: "fili", towards: "file" },
  rook: { plain: "kale", object: "kaleyi", towards: "kaleye" },
  queen: { plain: "vezir", object: "veziri", towards: "vezire" },
  king: { plain: "şah", object: "şahı", towards: "şaha" },
};

const DRAWS: Record<Draw, string> = {
  stalemate: "pat",
  insufficient_material: "yetersiz materyal",
  repetition: "üç kez tekrar",
  fifty_moves: "elli hamle kuralı",
};

const menText = (men: Man[]): string =>
  new Intl.ListFormat("tr").format(
    tally(men).map(([man, n]) => `${n === 1 ? "bir" : n} ${MEN[man].plain}`),
  );

function pointText(point: Point): string {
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
      const price = point.given.length > 0 ? `${menText(point.given)} karşılığında ` : "";
      return `${price}${menText(point.won)} kazancı`;
    }
    case "draw":
      return `beraberlik (${DRAWS[point.rule]})`;
  }
}

function tacticText({ moves, point }: Tactic): string {
  const what = pointText(point);
  return moves.length > 0 ? `${san(moves.join(" "))} ile ${what}` : what;
}

export const reasons: typeof english = {
  san,
  draws: DRAWS,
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
  allows: (tactic) => `Rakibe verdiği fırsat: ${tacticText(tactic)}.`,
  cannotStop: (tactic) => `Mat artık önlenemiyor: ${tacticText(tactic)}.`,
  hint: (motif) => `Burada bir fırsat kaçtı (${motif?.toLocaleLowerCase("tr") ?? "taş kazancı"}).`,
  misses: (tactic) => `Kaçan fırsat: ${tacticText(tactic)}.`,
};
