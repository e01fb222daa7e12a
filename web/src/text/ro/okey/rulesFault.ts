import type { RulesFault } from "../../../shell/types.gen.ts";
import { cards } from "./cards.ts";
import { countOf, points } from "./counts.ts";

const { chest } = cards;

export function rulesFault(why: RulesFault): string {
  switch (why.kind) {
    case "name":
      return `Numele trebuie să aibă între 1 și ${countOf("caracter", "caractere")(why.most)}: litere, cifre sau cratime.`;
    case "table_length":
      return `Un tabel de punctaj are nevoie de ${countOf("valoare", "valori")(why.needed)}, dar are ${why.given}.`;
    case "score_too_high":
      return `O combinație aduce cel mult ${points(why.most)}, nu ${why.score}.`;
    case "nothing_scores":
      return "Cel puțin o combinație trebuie să aducă puncte.";
    case "too_many_chests":
      return `Pot fi cel mult ${countOf("cufăr", "cufere")(why.most)}.`;
    case "no_lowest_chest":
      return "Un cufăr trebuie să înceapă de la 0 puncte, ca orice scor să câștige ceva.";
    case "chest_name":
      return "Numele unui cufăr trebuie să fie un singur rând scurt de text.";
    case "same_name":
      return `Două cufere se numesc „${chest(why.chest)}”.`;
    case "reward":
      return `Prețul cufărului „${chest(why.chest)}” este prea mare.`;
    case "same_score":
      return `„${chest(why.lower)}” și „${chest(why.higher)}” încep amândouă de la ${points(why.from)}.`;
    case "worth_less":
      return `„${chest(why.higher)}” cere mai multe puncte decât „${chest(why.lower)}”, deci nu poate valora mai puțin.`;
  }
}
