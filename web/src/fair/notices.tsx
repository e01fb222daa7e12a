/** What all views say about their input. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type FaultTexts, useFormat } from "../shell/i18n.ts";
import type { FairFault } from "../shell/types.gen.ts";
import { Badge } from "../ui/Badge.tsx";
import { ErrorNotice, Notice, type Tone } from "../ui/Notice.tsx";
import { useInputText, useNames, useText } from "./text.ts";
import type { HashCheck, Note, SchemeFacts } from "./types.gen.ts";

export function FairError({ error, reload }: { error: unknown; reload?: () => void }): VNode {
  const t = useInputText();
  const names = useNames();
  const texts: FaultTexts<FairFault> = {
    ...t.errors,
    fair_input: ({ cause }) => t.inputError(cause, names),
  };
  return <ErrorNotice error={error} texts={texts} reload={reload} />;
}

export function UnknownGame({ game }: { game: string }): VNode {
  const error = { kind: "unknown_game", text: game } as const;
  return <Notice tone="bad">{useInputText().inputError(error, useNames())}</Notice>;
}

export function Notes({ notes }: { notes: Note[] }): VNode {
  const t = useInputText();
  const names = useNames();
  return (
    <>
      {notes.map((note) => (
        <Notice key={JSON.stringify(note)} tone={note.kind === "unconfirmed" ? "info" : "warn"}>
          {t.note(note, names)}
        </Notice>
      ))}
    </>
  );
}

/** Whose scheme a result is by, and what its game costs. */
export function SchemeLine({ scheme }: { scheme: SchemeFacts }): VNode {
  const t = useText().scheme;
  const { percent } = useFormat();
  const { operator, title, confirmed, house_edge } = scheme;
  const edge = house_edge !== null && percent(house_edge, 2).replace(/[.,]?0+(?=\D*$)/, "");
  const cost = edge ? (operator === "duel" ? t.keepsAtLeast : t.keeps)(edge) : t.costUnknown;
  return (
    <p class="muted small" data-testid="fair-scheme">
      {t.by(title)} {!confirmed && <Badge tone="warn">{t.unconfirmed}</Badge>} {cost}
    </p>
  );
}

const HASH_TONES: Record<HashCheck, Tone> = {
  match: "good",
  mismatch: "bad",
  not_checked: "warn",
  not_given: "info",
};

interface HashProps {
  check: HashCheck;
  hash?: string | null;
  /** Nothing is green beside a result that differs. */
  isAmiss?: boolean;
}

export function HashVerdict({ check, hash, isAmiss }: HashProps): VNode {
  const t = useInputText();
  return (
    <div data-testid="fair-hash" data-status={check}>
      <Notice tone={isAmiss && check === "match" ? "info" : HASH_TONES[check]}>
        <p>{t.hashChecks[check]}</p>
        {hash && (
          <p class="small">
            {t.hashLabel} <code>{hash}</code>
          </p>
        )}
      </Notice>
    </div>
  );
}

/** Holds a form's answer. In a narrow window that is below the form, so it scrolls into view. */
export function Answer({ children }: { children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight / 2) element.current?.scrollIntoView();
  }, []);
  return (
    <div class="stack" ref={element}>
      {children}
    </div>
  );
}
