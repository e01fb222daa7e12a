import type { Term } from "../../../chess/types.gen.ts";
import type { method as english } from "../../en/chess/method.ts";
import { byKind } from "../../grammar.ts";
import { whole } from "./common.ts";

export const method: typeof english = {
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
  term: byKind<Term>({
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
};
