import type { practice as english } from "../../en/okey/practice.ts";

export const practice: typeof english = {
  title: "Gra treningowa z uczciwym rozdaniem",
  intro:
    "Kolejność talii wynika z tajnego ziarna rozdającego i z twojego. Hash w Szczegółach nie pozwala rozdającemu zmienić ziarna, które na końcu zostaje ujawnione, aby można było sprawdzić rozdanie.",
  fairDeal: "Rozdanie",
  hash: "Hash ziarna serwera",
  serverSeed: "Ziarno serwera",
  clientSeed: "Ziarno klienta",
  clientSeedHint: "Zostaw to losowe lub wpisz własne.",
  hints: "Pokazuj podpowiedzi",
  assistedNote:
    "Gra z podpowiedziami lub z cofniętym dobraniem karty jest oznaczana jako „z pomocą”.",
  assisted: "Z pomocą",
  deal: "Rozdaj karty",
  verify: "Sprawdź to rozdanie",
};
