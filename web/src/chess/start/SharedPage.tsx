/** A game that came in a link. What follows the `#` never reaches a server. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { link, navigate } from "../../shell/router.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useText } from "../text.ts";
import { giveGames } from "./draft.ts";

/** The length comes first, since a link that a chat has cut may still hold a legal, shorter game. */
export const sharedLink = (pgn: string): string =>
  new URL(
    link("/chess/shared", { length: String(pgn.length), pgn }),
    location.origin + location.pathname,
  ).href.replaceAll("*", "%2A");

/** Opens a link that was pasted, whichever computer or site made it. False if the text is none. */
export function openPastedLink(text: string): boolean {
  const [, address] = /^\s*\S*(#\/chess\/shared\?\S*)\s*$/.exec(text) ?? [];
  if (address) navigate(address);
  return address !== undefined;
}

export function SharedPage({ query }: { query: URLSearchParams }): VNode | null {
  const t = useText();
  const pgn = query.get("pgn") ?? "";
  const isWhole = query.get("length") === String(pgn.length);
  useEffect(() => {
    if (!isWhole) return;
    giveGames(pgn);
    navigate(link("/chess"), { replace: true });
  }, [pgn, isWhole]);
  return isWhole ? null : <Notice tone="warn">{t.board.cutLink}</Notice>;
}
