import type { practice as english } from "../../en/okey/practice.ts";

export const practice: typeof english = {
  title: "Una partita di allenamento, distribuita onestamente",
  intro:
    "L'ordine del mazzo nasce dal seed segreto del mazziere e dal tuo. L'hash nei Dettagli vincola il mazziere al suo seed, che viene svelato alla fine perché tu possa verificare la distribuzione.",
  fairDeal: "La distribuzione",
  hash: "Hash del seed del server",
  serverSeed: "Seed del server",
  clientSeed: "Seed del client",
  clientSeedHint: "Tieni questo casuale o scrivine uno tuo.",
  hints: "Mostra i consigli",
  assistedNote: "Una partita con consigli o con una pescata annullata è segnata come assistita.",
  assisted: "Assistita",
  deal: "Dai le carte",
  verify: "Verifica questa distribuzione",
};
