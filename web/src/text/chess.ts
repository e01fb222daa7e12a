/** What the chess texts of every language share. */
import type { Man, PieceLetters, Side, Site } from "../chess/types.gen.ts";

export const SITE_NAMES: Record<Site, string> = {
  "lichess.org": "Lichess",
  "chess.com": "Chess.com",
};

/** `Spanish or Italian`, in the language of the page. */
export function languageNames(
  locale: string,
  codes: PieceLetters[],
  type: Intl.ListFormatType,
): string {
  const names = new Intl.DisplayNames(locale, { type: "language" });
  return new Intl.ListFormat(locale, { type }).format(codes.map((code) => names.of(code) ?? code));
}

/** Each kind of man with its number, such as `[["rook", 1], ["pawn", 2]]`. */
export const tally = (men: Man[]): [Man, number][] =>
  [...new Set(men)].map((man) => [man, men.filter((each) => each === man).length]);

/** "Ali – Banu", with its colour for a player who has no name. There is none if neither has. */
export function pairing(
  game: Record<Side, string>,
  white: string,
  black: string,
): string | undefined {
  if (game.white === "?" && game.black === "?") return undefined;
  return `${game.white === "?" ? white : game.white} – ${game.black === "?" ? black : game.black}`;
}
