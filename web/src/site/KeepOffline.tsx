/** The button that fetches what the site would otherwise fetch when needed. Of the books, it takes the one in use. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../okey/api.gen.ts";
import { lastChosen } from "../okey/rules/chosen.ts";
import { useFormat } from "../shell/i18n.ts";
import { useLoad } from "../shell/useLoad.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { LARGE_FILES, piecesOf } from "./contents.ts";
import { keep, notKept, type SiteFile } from "./files.ts";
import { languageFiles } from "./languageFiles.ts";
import { askToPersist } from "./persistence.ts";
import { useText } from "./text.ts";
import { offlinePage } from "./updates.ts";

const DOWNLOADS_AT_ONCE = 6;

const megabytes = (files: SiteFile[]): number =>
  Math.ceil(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6);

export function KeepOffline(): VNode | null {
  const t = useText().offline;
  const format = useFormat();
  const page = offlinePage.value;
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<"full" | "cut">();
  const [{ rules, book }, setInUse] = useState({ rules: "", book: "" });
  // Whatever fails here, the page above reports.
  useLoad(() => bookInUse().then(setInUse), [lastChosen.value]);
  const files = useLoad(async () => {
    if (page !== "kept" || !rules) return undefined;
    const all = [...LARGE_FILES, ...(await piecesOf(book)), ...(await languageFiles())];
    return { all, missing: await notKept(all) };
  }, [page, book, rules]);

  if (page === "impossible") return <p>{t.impossible}</p>;
  if (progress !== undefined) return <p role="status">{t.keeping(format.percent(progress))}</p>;
  if (!files.value) return null;
  const { all, missing } = files.value;
  if (missing.length === 0) return <p role="status">{t.kept(rules, megabytes(all))}</p>;

  const start = async (): Promise<void> => {
    askToPersist();
    setProblem(undefined);
    await keepAll(missing, setProgress).catch((cause: unknown) => {
      const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
      setProblem(isFull ? "full" : "cut");
    });
    setProgress(undefined);
    files.reload();
  };
  return (
    <>
      <Button onClick={start}>{t.keep(megabytes(missing))}</Button>
      {problem && <Notice tone="bad">{t[problem]}</Notice>}
    </>
  );
}

/** A book of the player's own is on the device already. */
async function bookInUse(): Promise<{ rules: string; book: string }> {
  const { chosen } = await api.ruleSets();
  const { book } = await api.bookStatus(chosen);
  return { rules: chosen, book: book && !book.is_own ? book.solved_for : "" };
}

async function keepAll(files: SiteFile[], show: (fraction: number) => void): Promise<void> {
  const waiting = [...files];
  let done = 0;
  const keepInTurn = async (): Promise<void> => {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      await keep(file);
      show(++done / files.length);
    }
  };
  show(0);
  const turns = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, keepInTurn));
  for (const turn of turns) if (turn.status === "rejected") throw turn.reason;
}
