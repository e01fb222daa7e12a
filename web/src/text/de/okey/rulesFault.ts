import type { RulesFault } from "../../../shell/types.gen.ts";
import { cards } from "./cards.ts";
import { points } from "./counts.ts";

const { chest } = cards;

export function rulesFault(why: RulesFault): string {
  switch (why.kind) {
    case "name":
      return `Der Name muss aus 1 bis ${why.most} Buchstaben, Ziffern oder Bindestrichen bestehen.`;
    case "table_length":
      return `Eine Punktetabelle braucht ${why.needed} Werte, hat aber ${why.given}.`;
    case "score_too_high":
      return `Eine Kombination bringt höchstens ${points(why.most)}, nicht ${why.score}.`;
    case "nothing_scores":
      return "Mindestens eine Kombination muss Punkte bringen.";
    case "too_many_chests":
      return `Es kann höchstens ${why.most} Truhen geben.`;
    case "no_lowest_chest":
      return "Eine Truhe muss bei 0 Punkten beginnen, damit jedes Ergebnis etwas gewinnt.";
    case "chest_name":
      return "Der Name einer Truhe muss eine kurze Zeile Text sein.";
    case "same_name":
      return `Zwei Truhen heißen „${chest(why.chest)}“.`;
    case "reward":
      return `Der Preis von „${chest(why.chest)}“ ist zu hoch.`;
    case "same_score":
      return `„${chest(why.lower)}“ und „${chest(why.higher)}“ beginnen beide beim Punktestand ${why.from}.`;
    case "worth_less":
      return `„${chest(why.higher)}“ braucht mehr Punkte als „${chest(why.lower)}“ und kann deshalb nicht weniger wert sein.`;
  }
}
