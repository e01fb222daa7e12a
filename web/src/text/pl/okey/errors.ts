import type { errors as english } from "../../en/okey/errors.ts";
import { eachCard, nearest, oneCard } from "../../okey.ts";
import { named } from "./cards.ts";
import { ofPoints } from "./counts.ts";
import { rulesFault } from "./rulesFault.ts";

export const errors: typeof english = {
  seen: ({ card }) => `Ta karta była już wpisana: ${oneCard(card, named)}.`,
  not_seen: ({ card }) => `Ta karta nie była jeszcze wpisana: ${oneCard(card, named)}.`,
  not_held: ({ card }) => `Tej karty nie ma na ręce: ${oneCard(card, named)}.`,
  too_many_cards: () => "Ręka jest pełna. Przed następną kartą trzeba wykonać ruch.",
  no_combination: ({ cards }) => `To ani trójka, ani sekwens: ${eachCard(cards, named)}.`,
  breaks_move: ({ number, played, corrected }) =>
    `To zepsułoby ruch ${number} (${eachCard(played, named)}): ${eachCard(corrected, named)} to ani trójka, ani sekwens.`,
  impossible_score: ({ score, below, above }) =>
    `Karty, które zeszły, nie mogły dać ${ofPoints(score)}. Najbliższy możliwy wynik: ${nearest(below, above)}.`,
  out_of_reach: ({ score, least, most }) =>
    `Ta gra nie mogła skończyć się wynikiem ${score}. Karty pozwalają na wynik od ${least} do ${most}.`,
  game_over: () => "Gra się skończyła.",
  not_now: () => "Na tym etapie gry nie można tego zrobić.",
  stale: () => "Gra zmieniła się w innej karcie przeglądarki. Sprawdź ją i powtórz ostatni krok.",
  client_seed: ({ most }) => `Ziarno klienta ma od 1 do ${most} znaków.`,
  practice_in_progress: () => "Grę treningową można przeanalizować dopiero po jej zakończeniu.",
  unknown_rules: ({ name }) => `Nie ma zasad o nazwie „${name}”. Zajrzyj na stronę Zasady.`,
  bad_rules: ({ why }) => rulesFault(why),
  rules_name_taken: ({ name }) =>
    `„${name}” to nazwa wbudowanych zasad lub pliku z zasadami. Wybierz inną.`,
  rules_exist: ({ name }) => `Masz już inne zasady o nazwie „${name}”.`,
  bad_prices: () => "Cena nie może być niższa niż 0 ani wyższa niż bilion Yang.",
  bad_okey_thresholds: () => "Żadna wartość nie może być mniejsza od 0 ani od poprzedniej.",
  bad_file: () => "Nie można użyć jednego z plików w folderze danych.",
  book_piece: () =>
    "Nie udało się pobrać części rozwiązanej gry, a hakem nie zgaduje. Sprawdź połączenie i spróbuj ponownie.",
  not_a_book: () => "Ten plik nie jest pełną księgą Okey, którą ten hakem umie odczytać.",
  book_for_other_rules: ({ name }) =>
    `Tę księgę rozwiązano dla innej punktacji, innych skrzyń lub cen („${name}”).`,
  solve_too_large: () =>
    "Jest teraz za mało wolnej pamięci. Zamknij inne programy i spróbuj ponownie.",
  solve_running: () =>
    "Trwa rozwiązywanie innych zasad, być może w innej karcie przeglądarki. Poczekaj, aż się skończy.",
  solve_broke_off: () =>
    "Obliczenia zostały przerwane, najpewniej dlatego, że temu urządzeniu zabrakło pamięci.",
  unknown_event: ({ text }) =>
    `Nieznane słowo „${text}”; dozwolone są draw, play, discard, finish, reached i abandon.`,
  unknown_card: ({ text }) => `„${text}” to nie karta. Karty zapisuje się tak: n6, z3, c8.`,
  malformed_line: ({ form }) => `Ten wiersz musi mieć postać „${form}”.`,
  misplaced_line: ({ word }) => `„${word}” może wystąpić tylko raz, przed pierwszą kartą gry.`,
  record_version: ({ version }) => `Ten hakem nie odczyta zapisów w wersji ${version}.`,
  record_rules: ({ name }) => `Zasady „${name}” dołączone do tej gry są uszkodzone.`,
  empty_record: () => "Zapis jest pusty.",
};
