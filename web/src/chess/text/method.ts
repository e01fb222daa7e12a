/** The words for how a figure was made. */
import { dictionary } from "../../shell/i18n.ts";
import type { Term } from "../types.gen.ts";
import { count, whole } from "./common.ts";

type TermTexts = { [Kind in Term["kind"]]: (term: Extract<Term, { kind: Kind }>) => string };

function wording(texts: TermTexts): (term: Term) => string {
  // The compiler cannot see that a kind's text takes the term of that kind.
  return (term) => (texts[term.kind] as (term: Term) => string)(term);
}

const en = {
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
  term: wording({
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

export const useMethodText = dictionary(en, {
  fromFile: "Dosyadaki değerlendirmeler",
  names: {
    best: "En iyi hamle",
    fit: "Uyarlama sürümü",
    hash: "Bellek (hash)",
    limit: "Sınır",
    network: "Sinir ağı",
    recheck: "İkinci arama",
    "recheck from": "Yeniden aranan kayıplar",
    scoring: "Puanlama sürümü",
    search: "Arama",
    source: "Kaynak",
    thresholds: "Eşikler",
    wdl: "G/B/Y",
  },
  term: wording({
    text: ({ text }) => text,
    limit: ({ limit }) =>
      "depth" in limit ? `derinlik ${limit.depth}` : `${whole(limit.nodes)} düğüm`,
    none: () => "yok",
    unknown: () => "bilinmiyor",
    unknown_source: () => "bilinmiyor",
    quick: () => "hızlı",
    top_move: () => "yalnızca ilk tercih",
    within: ({ centipawns }) => `en çok ${centipawns} santipiyon kayıp`,
    own_wdl: () => "motorun kendi değerleri",
    estimated_wdl: () => "Stockfish 18 formülü",
  }),
});
