import type { RulesFault } from "../../../shell/types.gen.ts";
import { cards } from "./cards.ts";
import { ofPoints, points } from "./counts.ts";

const { chest } = cards;

export function rulesFault(why: RulesFault): string {
  switch (why.kind) {
    case "name":
      return `Nazwa musi mieć od 1 do ${why.most} liter, cyfr lub łączników.`;
    case "table_length":
      return `Liczba wartości w tabeli punktów musi wynosić ${why.needed}, a wynosi ${why.given}.`;
    case "score_too_high":
      return `Kombinacja daje najwyżej ${points(why.most)}, a nie ${why.score}.`;
    case "nothing_scores":
      return "Co najmniej jedna kombinacja musi dawać punkty.";
    case "too_many_chests":
      return `Liczba skrzyń nie może przekraczać ${why.most}.`;
    case "no_lowest_chest":
      return "Jedna skrzynia musi zaczynać się od 0 punktów, aby każdy wynik coś wygrywał.";
    case "chest_name":
      return "Nazwa skrzyni musi być jednym krótkim wierszem tekstu.";
    case "same_name":
      return `Dwie skrzynie nazywają się „${chest(why.chest)}”.`;
    case "reward":
      return `Cena skrzyni „${chest(why.chest)}” jest za wysoka.`;
    case "same_score":
      return `Skrzynie „${chest(why.lower)}” i „${chest(why.higher)}” zaczynają się obie od ${ofPoints(why.from)}.`;
    case "worth_less":
      return `Skrzynia „${chest(why.higher)}” wymaga więcej punktów niż „${chest(why.lower)}”, więc nie może być warta mniej.`;
  }
}
