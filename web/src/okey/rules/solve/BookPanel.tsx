import "./solve.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../../../shell/saveFile.ts";
import { useLoad } from "../../../shell/useLoad.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorNotice, Notice } from "../../../ui/Notice.tsx";
import { api } from "../../api.gen.ts";
import { useAdviceText, useErrorTexts, useRulesName, useSolveText } from "../../text.ts";
import type { BookStatus, Rules } from "../../types.gen.ts";
import { LoadBook } from "./LoadBook.tsx";
import { SolveNotice } from "./SolveNotice.tsx";
import { SolveOffer } from "./SolveOffer.tsx";
import { isSolved, solving } from "./solving.ts";

/** Says what the first moves under `rules` rest on, and offers to make them exact. */
export function BookPanel({ rules }: { rules: Rules }): VNode {
  const errorTexts = useErrorTexts();
  const status = useLoad((signal) => api.bookStatus(rules.name, signal), [JSON.stringify(rules)]);
  useEffect(() => {
    if (isSolved.value) status.reload();
  }, [isSolved.value]);
  return (
    <div class="book-panel">
      <ErrorNotice error={status.error} texts={errorTexts} reload={status.reload} />
      <SolveNotice />
      {status.value && solving.value?.state !== "running" && (
        <Standing
          key={`${rules.name} ${status.value.book?.fit}`}
          name={rules.name}
          status={status.value}
          onChanged={status.reload}
        />
      )}
    </div>
  );
}

interface StandingProps {
  name: string;
  status: BookStatus;
  onChanged(): void;
}

function Standing({ name, status, onChanged }: StandingProps): VNode | null {
  const t = useSolveText();
  const { coarse } = useAdviceText().methods;
  const named = useRulesName();
  const [isOpen, setOpen] = useState(false);
  const { book } = status;
  const offer = (label: string): VNode =>
    isOpen ? (
      <>
        <SolveOffer name={name} status={status} />
        <LoadBook name={name} onLoaded={onChanged} />
      </>
    ) : (
      <Button onClick={() => setOpen(true)}>{label}</Button>
    );

  if (book?.fit === "exact" && !book.is_own) return null;
  if (book?.fit === "exact" || book?.fit === "ranking") {
    return (
      <Notice tone={status.is_coarse ? "info" : "good"}>
        <p>{status.is_coarse ? coarse : t[book.fit]}</p>
        <SaveBook name={name} />
        {book.fit === "ranking" && !status.is_coarse && offer(t.makeChancesExact)}
      </Notice>
    );
  }
  const isBound = book?.fit === "bound";
  const estimated = status.is_within_reach ? t.estimated : t.outOfReach;
  return (
    <Notice tone={isBound ? "info" : "warn"}>
      <p>{isBound ? t.bound(named(book.solved_for)) : estimated}</p>
      {status.is_coarse && <p>{coarse}</p>}
      {status.is_within_reach && offer(status.is_coarse ? t.solve : t.makeExact)}
    </Notice>
  );
}

function SaveBook({ name }: { name: string }): VNode {
  const t = useSolveText();
  const errorTexts = useErrorTexts();
  const [error, setError] = useState<unknown>();
  const save = (): void => {
    setError(undefined);
    api.bookFile(name).then((book) => saveFile(`${name}.book`, book), setError);
  };
  return (
    <>
      <Button icon="download" onClick={save}>
        {t.saveBook}
      </Button>
      <ErrorNotice error={error} texts={errorTexts} />
    </>
  );
}
