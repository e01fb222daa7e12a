import type { site as english } from "../en/site.ts";

export const site: typeof english = {
  troubles: {
    no_files:
      "W tej przeglądarce hakem nie może niczego zapisać, jak w oknie prywatnym. Wszystko działa, ale po odświeżeniu lub zamknięciu tej karty twoje gry przepadną.",
    full: "W przeglądarce zabrakło miejsca, więc ostatni krok nie został zapisany. Zapisz swoje dane, a potem zwolnij miejsce.",
    other_version:
      "W innej karcie przeglądarki jest otwarta inna wersja strony hakem. Zamknij tamtą kartę, a ta ruszy dalej.",
    other_tab_silent:
      "hakem jest otwarty w innej karcie przeglądarki, która nie odpowiada. Zamknij ją, a ta ruszy dalej.",
  },
  stored: "Twoje gry zostają w tej przeglądarce, na tym urządzeniu.",
  storedForNow:
    "Twoje gry zostają w tej przeglądarce, na tym urządzeniu. Może je ona usunąć przy braku miejsca lub po długiej przerwie, więc co jakiś czas zapisz kopię.",
  reminder: {
    text: "Ta przeglądarka może usunąć twoje gry. Zapisz kopię, żeby ich nie stracić.",
    later: "Później",
  },
  offline: {
    keep: (megabytes) => `Pobierz do użytku offline (${megabytes} MB)`,
    keeping: (share) => `Pobieranie: ${share}`,
    kept: (rules, megabytes) =>
      `hakem działa na tym urządzeniu offline, z zasadami Okey „${rules}” (${megabytes} MB).`,
    impossible: "W tej przeglądarce hakem nie może działać offline.",
    full: "Na tym urządzeniu jest za mało miejsca. Zwolnij je i spróbuj ponownie.",
    cut: "Pobieranie zostało przerwane. Spróbuj ponownie: ruszy od miejsca, w którym stanęło.",
  },
  update: {
    ready: "Nowa wersja strony hakem jest gotowa. Włączy się przy następnym otwarciu.",
    otherTabs: "Najpierw zamknij pozostałe karty ze stroną hakem.",
    now: "Zaktualizuj teraz",
  },
  licences: "Licencje",
  engineLicence: "Licencja Stockfisha",
  engineSource: "Kod źródłowy Stockfisha",
};
