import type { errors as english } from "../../en/okey/errors.ts";
import { eachCard, nearest, oneCard } from "../../okey.ts";
import { named } from "./cards.ts";
import { countOf, points } from "./counts.ts";
import { rulesFault } from "./rulesFault.ts";

const characters = countOf("caracter", "caractere");

export const errors: typeof english = {
  seen: ({ card }) => `Cartea ${oneCard(card, named)} a fost deja introdusă.`,
  not_seen: ({ card }) => `Cartea ${oneCard(card, named)} nu a fost introdusă.`,
  not_held: ({ card }) => `Cartea ${oneCard(card, named)} nu este în mână.`,
  too_many_cards: () => "Mâna este plină. Înaintea cărții următoare trebuie făcută o mutare.",
  no_combination: ({ cards }) => `Nu este nici terță, nici suită: ${eachCard(cards, named)}.`,
  breaks_move: ({ number, played, corrected }) =>
    `Asta ar strica mutarea ${number} (${eachCard(played, named)}): ${eachCard(corrected, named)} nu este nici terță, nici suită.`,
  impossible_score: ({ score, below, above }) =>
    `Cărțile ieșite nu puteau aduce ${points(score)}. Cel mai apropiat scor posibil: ${nearest(below, above)}.`,
  out_of_reach: ({ score, least, most }) =>
    `Acest joc nu se putea încheia cu scorul ${score}. Cărțile permit între ${least} și ${most}.`,
  game_over: () => "Jocul s-a terminat.",
  not_now: () => "Nu se poate în acest moment al jocului.",
  stale: () => "Jocul a fost modificat în altă filă. Verifică-l și repetă ultimul pas.",
  client_seed: ({ most }) => `Un seed de client are între 1 și ${characters(most)}.`,
  practice_in_progress: () => "Un joc de antrenament se analizează după ce se termină.",
  unknown_rules: ({ name }) => `Nu există reguli numite „${name}”. Vezi pagina Reguli.`,
  bad_rules: ({ why }) => rulesFault(why),
  rules_name_taken: ({ name }) =>
    `„${name}” este numele unor reguli predefinite sau al unui fișier de reguli. Alege altul.`,
  rules_exist: ({ name }) => `Ai deja alte reguli numite „${name}”.`,
  bad_prices: () => "Un preț nu poate fi sub 0 sau peste o mie de miliarde de Yang.",
  bad_okey_thresholds: () => "Nicio valoare nu poate fi sub 0 sau sub cea dinaintea ei.",
  bad_file: () => "Un fișier din folderul de date nu poate fi folosit.",
  book_piece: () =>
    "O parte din soluția jocului nu a putut fi descărcată, iar hakem nu ghicește. Verifică conexiunea și încearcă din nou.",
  not_a_book: () =>
    "Acest fișier nu este o soluție Okey întreagă pe care acest hakem o poate citi.",
  book_for_other_rules: ({ name }) =>
    `Această soluție a fost calculată pentru alte punctaje, cufere sau prețuri („${name}”).`,
  solve_too_large: () =>
    "Acum este prea puțină memorie liberă. Închide alte programe și încearcă din nou.",
  solve_running: () => "Se rezolvă alte reguli, poate în altă filă. Așteaptă să se termine.",
  solve_broke_off: () =>
    "Rezolvarea s-a întrerupt, cel mai probabil pentru că acest dispozitiv a rămas fără memorie.",
  unknown_event: ({ text }) =>
    `„${text}” nu este draw, play, discard, finish, reached sau abandon.`,
  unknown_card: ({ text }) => `„${text}” nu este o carte. Cărțile se scriu așa: a6, g3, r8.`,
  malformed_line: ({ form }) => `Acest rând trebuie să aibă forma „${form}”.`,
  misplaced_line: ({ word }) =>
    `„${word}” poate apărea o singură dată, înaintea primei cărți din joc.`,
  record_version: ({ version }) =>
    `Acest hakem nu poate citi înregistrări în versiunea ${version}.`,
  record_rules: ({ name }) => `Regulile „${name}” care însoțesc acest joc sunt deteriorate.`,
  empty_record: () => "Înregistrarea este goală.",
};
