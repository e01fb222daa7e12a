import type {
  Credit,
  Draw,
  Gain,
  Man,
  Placed,
  Point,
  Reason,
  Tactic,
} from "../../../chess/types.gen.ts";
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

const WHOSE = { white: "beyazın", black: "siyahın" };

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

const gainText = ({ won, given }: Gain): string =>
  `${given.length > 0 ? `${menText(given)} karşılığında ` : ""}${menText(won)}`;

/** `f3 karesindeki atı`. The word for a square takes the ending, so no square needs its own. */
const placed = ({ man, square }: Placed, form: keyof (typeof MEN)[Man]): string =>
  man === "king" || man === "queen" ? MEN[man][form] : `${square} karesindeki ${MEN[man][form]}`;

function pointText(point: Exclude<Point, { kind: "material" }>): string {
  switch (point.kind) {
    case "mate": {
      const mate = point.back_rank ? "son yatay matı" : "mat";
      return point.moves === 1 ? mate : `${point.moves} hamlede ${mate}`;
    }
    case "draw":
      return `beraberlik (${DRAWS[point.rule]})`;
    case "perpetual_check":
      return "sürekli şah çekerek beraberlik";
    case "stalemate_trick":
      return `pat tuzağı (${san(point.capture)} oynanırsa pat olur)`;
    case "hanging":
      return `korumasız ${MEN[point.piece.man].object} alma`;
    case "recapture":
      return `${point.piece.square} karesinde taşı geri alma`;
    case "takes":
      return `${placed(point.piece, "object")} alma`;
    case "fork":
      return `${placed(point.targets[0], "towards")} ve ${placed(point.targets[1], "towards")} çatal`;
    case "pin":
      return point.is_new
        ? `${placed(point.piece, "object")} ${MEN[point.behind].towards} karşı açmaza alma`
        : `açmazdan yararlanma (${placed(point.piece, "plain")} ${MEN[point.behind].towards} karşı açmazda)`;
    case "skewer":
      return `${placed(point.front, "towards")} ve ${placed(point.behind, "towards")} şiş`;
    case "discovery":
      return point.target.man === "king"
        ? "açarak şah"
        : `${placed(point.target, "towards")} açarak saldırı`;
    case "trap":
      return `${placed(point.piece, "object")} hapsetme`;
    case "lost_guard":
      return `${placed(point.target, "object")} koruyan ${MEN[point.guard.man].object} ${point.is_taken ? "alma" : "uzaklaştırma"}`;
    case "promotion":
      return `${point.square} karesinde terfi`;
    case "threat":
      return `${san(point.moves.join(" ve "))} ${point.mates_in_two ? "üzerinden mat " : ""}tehdidi`;
    case "passed_pawn":
      return `${point.square} karesine kadar ilerleyen bir geçer piyon`;
    case "king_attack":
      return `şaha saldırı (${menText(point.attackers)})`;
    case "king_hunt":
      return `şahı ${point.square} karesine kadar kovalama`;
    case "castling_lost":
      return `${WHOSE[point.side]} rok hakkını bozma`;
    case "active_king":
      return `şahı ${point.square} karesine kadar ilerletme`;
    case "pawn_ending":
      return "piyon oyunsonuna geçiş";
    case "trade_when_ahead":
      return `materyal üstünlüğü varken ${MEN[point.man].plain} değişimi`;
    case "tempo":
      return `${placed(point.piece, "object")} tempoyla kovma${point.target ? ` ve şahın yanındaki ${point.target} karesine yüklenme` : ""}`;
    case "retreat":
      return `tempo kazancı (${MEN[point.man].plain} ${point.square} karesine geri dönüyor)`;
    case "queen_trade":
      return "vezir değişimi";
    case "opened_king":
      return "şahın önündeki piyonları dağıtma";
    case "king_in_centre":
      return `şahı açık ${point.file} dikeyinde yakalama`;
    case "battery":
      return `ağır taşları şaha karşı ${point.file} dikeyinde çiftleme`;
    case "weak_pawns":
      return `${WHOSE[point.side]} ${point.file} dikeyinde izole duble piyonlarla kalması`;
    case "outpost":
      return `atı hiçbir piyonun kovamayacağı ${point.square} karesine yerleştirme`;
    case "bishop_pair":
      return `${WHOSE[point.side]} fil çiftini yitirmesi`;
    case "development":
      return "gelişimde öne geçme";
  }
}

function achievement({ point, gain }: Tactic): string {
  const won = gain && `${gainText(gain)} kazancı`;
  if (point.kind === "material")
    return `${point.within ? `${point.within} hamle içinde net ` : ""}${won}`;
  return won ? `${pointText(point)} ve sonunda ${won}` : pointText(point);
}

function tacticText(tactic: Tactic): string {
  const what = achievement(tactic);
  return tactic.moves.length > 0 ? `${san(tactic.moves.join(" "))} ile ${what}` : what;
}

function allowing({ unavoidable, oversight }: Reason): string {
  if (unavoidable) return "Mat artık önlenemiyor";
  if (oversight?.kind === "threat") return "Karşılanmayan tehdit";
  return `${oversight ? `Oynanan taş artık ${oversight.square} karesini korumuyor. ` : ""}Rakibe verdiği fırsat`;
}

function creditText(credit: Credit): string {
  switch (credit.kind) {
    case "only_defence":
      return "Matı önleyen tek hamle.";
    case "only_safe_move":
      return "Materyal kaybetmeyen tek hamle.";
    case "sacrifice":
      return `Doğru bir ${MEN[credit.man].plain} fedası.`;
    case "chance_taken":
      return "Görmesi kolay olmayan bir fırsatı değerlendiriyor.";
  }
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
    capturingDefender: "Koruyanı alma",
    deflection: "Saptırma",
  },
  routines: { theory: "Teori", forced: "Zorunlu" },
  allows: (tactic, reason) => {
    const { parry } = reason;
    const aside = parry
      ? ` ${san(parry.better)} oynansaydı buna ${san(parry.answer)} yanıtı vardı.`
      : "";
    return `${allowing(reason)}: ${tacticText(tactic)}.${aside}`;
  },
  hint: (motif) => `Burada bir fırsat kaçtı${motif ? ` (${motif.toLocaleLowerCase("tr")})` : ""}.`,
  misses: (tactic) => `Kaçan fırsat: ${tacticText(tactic)}.`,
  noReason: "Basit bir nedeni yok. Devam yolları oyunun nasıl sürebileceğini gösteriyor.",
  difficulties: { easy: "bulması kolay", medium: "biraz düşünmek gerek", hard: "bulması zor" },
  credit: creditText,
};
