/** The text of habits and drills. */
import { dictionary } from "../../shell/i18n.ts";
import { count, whole } from "../text/common.ts";
import { tr as openings } from "../text/openings.ts";
import type { DrillCounts, HabitKind, Motif, Phase } from "../types.gen.ts";

const TACTICS: Record<Motif, { en: string; tr: string }> = {
  mate: { en: "mates", tr: "Mat" },
  backRankMate: { en: "back-rank mates", tr: "Son yatay matı" },
  hangingPiece: { en: "free pieces", tr: "Bedava taş" },
  fork: { en: "forks", tr: "Çatal" },
  pin: { en: "pins", tr: "Açmaz" },
  skewer: { en: "skewers", tr: "Şiş" },
  discoveredAttack: { en: "discovered attacks", tr: "Açarak saldırı" },
  trappedPiece: { en: "chances to trap a piece", tr: "Taş hapsetme" },
};

const IN_PHASE: Record<Phase, string> = {
  opening: "Açılışta",
  middlegame: "Oyun ortasında",
  endgame: "Oyun sonunda",
};

function habitInEnglish(what: HabitKind): string {
  switch (what.kind) {
    case "allows":
      if (what.motif === "hangingPiece") return "Leaving pieces hanging";
      if (what.motif === "trappedPiece") return "Getting pieces trapped";
      return `Allowing ${TACTICS[what.motif].en}`;
    case "misses":
      return `Missing ${TACTICS[what.motif].en}`;
    case "phase":
      return `Errors in the ${what.phase}`;
    case "opening":
      return `Early errors as ${what.side === "white" ? "White" : "Black"}: ${what.name}`;
    case "time_trouble":
      return "Errors in time trouble";
  }
}

function habitInTurkish(what: HabitKind): string {
  switch (what.kind) {
    case "allows":
      if (what.motif === "hangingPiece") return "Boşta taş bırakmak";
      if (what.motif === "trappedPiece") return "Taşını hapsettirmek";
      return `Rakibe ${TACTICS[what.motif].tr.toLocaleLowerCase("tr")} fırsatı vermek`;
    case "misses":
      return `${TACTICS[what.motif].tr} fırsatını kaçırmak`;
    case "phase":
      return `${IN_PHASE[what.phase]} hata yapmak`;
    case "opening":
      return `${what.side === "white" ? "Beyazla" : "Siyahla"} erken hatalar: ${openings.openingName(what.name)}`;
    case "time_trouble":
      return "Zaman sıkışmasında hata yapmak";
  }
}

const en = {
  habit: habitInEnglish,
  habits: (games: number) => `What cost the most in the last ${count(games, "game")}`,
  tooFew: (games: number, least: number) =>
    `It takes ${least} reviewed games to tell a habit from chance. So far there ${games === 1 ? "is" : "are"} ${games}.`,
  getMore: "Review more games",
  none: "No kind of error comes back often enough to be called a habit.",
  unreadable: (ids: number[]) => `Damaged reviews were left out: ${ids.join(", ")}.`,
  evidence: (errors: number, games: number, points: string) =>
    `${count(errors, "error")} in ${count(games, "game")}, costing about ${points} points.`,
  rates: (here: string, elsewhere: string) =>
    `${here} of these moves are errors, against ${elsewhere} elsewhere.`,
  points: "A point is one won game.",
  positions: "Positions",
  against: (opponent: string) => `against ${opponent}`,
  drillThese: "Drill these",
  method: "How habits are found",
  methodText: [
    "An error is a position to learn from that lost at least 10% of the winning chance on Lichess's curve. Its cost is that loss.",
    "A habit shows in three games or more, and has cost at least half a point. A phase, an opening (its first 15 moves) or time trouble is named only if chance would put so many errors there less than once in a hundred, and is charged only what was lost beyond your usual rate; a phase, only beyond your opponents' rate there too. One error can belong to several habits.",
  ],
  drill: {
    title: "Drill your own positions",
    counts: {
      due: "To repeat",
      untried: "New",
      resting: "For later days",
      learnt: "Learnt",
    } satisfies Record<keyof DrillCounts, string>,
    empty: "These games hold no error to drill.",
    rule: "A missed position comes back until you solve it, and again after 1, 4 and 14 days.",
    start: (n: number) => `Drill ${count(n, "position")}`,
    left: (n: number) => `${count(n, "position")} left`,
    next: "Next",
    skip: "Skip",
    stop: "Stop",
    comesBack: "This one will come back.",
    toGame: "Open the game",
    done: (solved: number, all: number) => `You solved ${solved} of ${all} at the first try.`,
  },
};

const tr: typeof en = {
  habit: habitInTurkish,
  habits: (games) => `Son ${whole(games)} oyunda en pahalıya mal olanlar`,
  tooFew: (games, least) =>
    `Bir alışkanlığı rastlantıdan ayırmak için incelenmiş ${least} oyun gerekir. Şimdilik ${games} oyun var.`,
  getMore: "Başka oyunlar inceleyin",
  none: "Alışkanlık denecek kadar sık tekrarlanan bir hata türü yok.",
  unreadable: (ids) => `Bozuk incelemeler hesaba katılmadı: ${ids.join(", ")}.`,
  evidence: (errors, games, points) =>
    `${whole(games)} oyunda ${whole(errors)} hata; bedeli yaklaşık ${points} puan.`,
  rates: (here, elsewhere) => `Bu hamlelerde hata oranı ${here}, diğerlerinde ${elsewhere}.`,
  points: "Bir puan, kazanılmış bir oyun eder.",
  positions: "Konumlar",
  against: (opponent) => `rakip: ${opponent}`,
  drillThese: "Bunları çalış",
  method: "Alışkanlıklar nasıl bulunur?",
  methodText: [
    "Hata, Lichess eğrisine göre kazanma şansının en az %10'unu kaybettiren ders konumudur. Bedeli bu kayıptır.",
    "Bir alışkanlık en az üç oyunda görülmeli ve en az yarım puana mal olmalıdır. Bir evre, açılış (ilk 15 hamlesi) ya da zaman sıkışması, bu kadar hatanın rastlantıyla oraya düşme olasılığı yüzde birin altındaysa sayılır ve ona yalnızca olağan hata oranınızı aşan kayıp yazılır; bir evrede bu kayıp rakiplerinizin oradaki oranını da aşmalıdır. Bir hata birden çok alışkanlığa girebilir.",
  ],
  drill: {
    title: "Kendi konumlarınızı çalışın",
    counts: {
      due: "Tekrar edilecek",
      untried: "Yeni",
      resting: "Sonraki günlere",
      learnt: "Öğrenilen",
    },
    empty: "Bu oyunlarda çalışılacak bir hata yok.",
    rule: "Bilemediğiniz konum çözene kadar yeniden gelir; sonra 1, 4 ve 14 gün arayla tekrar sorulur.",
    start: (n) => `${whole(n)} konum çalış`,
    left: (n) => `${whole(n)} konum kaldı`,
    next: "Sonraki",
    skip: "Atla",
    stop: "Bitir",
    comesBack: "Bu konum yeniden gelecek.",
    toGame: "Oyunu aç",
    done: (solved, all) => `${all} konumdan ${solved} tanesini ilk denemede çözdünüz.`,
  },
};

export const useHabitText = dictionary(en, tr);
