import type { RulesFault } from "../../../shell/types.gen.ts";
import { cards } from "./cards.ts";
import { points } from "./counts.ts";

const { chest } = cards;

export function rulesFault(why: RulesFault): string {
  switch (why.kind) {
    case "name":
      return `Il nome deve avere da 1 a ${why.most} lettere, cifre o trattini.`;
    case "table_length":
      return `Una tabella dei punteggi richiede ${why.needed} valori, ma ne ha ${why.given}.`;
    case "score_too_high":
      return `Una combinazione vale al massimo ${points(why.most)}, non ${why.score}.`;
    case "nothing_scores":
      return "Almeno una combinazione deve dare punti.";
    case "too_many_chests":
      return `Possono esserci al massimo ${why.most} forzieri.`;
    case "no_lowest_chest":
      return "Un forziere deve partire da 0 punti, così ogni punteggio vince qualcosa.";
    case "chest_name":
      return "Il nome di un forziere deve essere una breve riga di testo.";
    case "same_name":
      return `Due forzieri si chiamano «${chest(why.chest)}».`;
    case "reward":
      return `Il prezzo di «${chest(why.chest)}» è troppo alto.`;
    case "same_score":
      return `«${chest(why.lower)}» e «${chest(why.higher)}» partono entrambi da ${points(why.from)}.`;
    case "worth_less":
      return `«${chest(why.higher)}» richiede più punti di «${chest(why.lower)}», quindi non può valere meno.`;
  }
}
