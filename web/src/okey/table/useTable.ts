import { useEffect, useMemo, useState } from "preact/hooks";
import { useObservable } from "../../shell/observable.ts";
import { hasCode } from "../../shell/transport.ts";
import { type Loaded, useLoad } from "../../shell/useLoad.ts";
import { api } from "../api.ts";
import { moveKey } from "../cards/MoveLabel.tsx";
import type { Advice, Mode, RankedMove } from "../types.gen.ts";
import { Desk, type DeskState } from "./desk.ts";
import { type Command, type Intent, type Pending, readKey } from "./keys.ts";
import { useKeys } from "./useKeys.ts";

const RECONNECT_MS = 1500;

export interface TableControl extends DeskState {
  desk: Desk;
  /** Always for the position on show, and empty until that has a full hand. */
  advice: Loaded<Advice>;
  /** The move that Enter makes: the best, unless the arrow keys chose another. */
  highlighted?: RankedMove;
  pending?: Pending;
  confirm(): void;
}

/** Joins the game, its advice and the keyboard. */
export function useTable(mode: Mode, hints: boolean, onHelp: () => void): TableControl {
  const desk = useMemo(() => new Desk(mode), [mode]);
  const state = useObservable(desk.state);
  const { table } = state;
  const advice = useLoad<Advice>(
    async (signal, show) => {
      if (hints && table?.status === "in_progress")
        await api.advice(mode, table.version, show, signal);
      return undefined;
    },
    [table, hints],
  );
  useFreshness(desk, state.error, advice);

  const [pending, setPending] = useState<Pending>();
  const [choice, setChoice] = useState<{ on: unknown; key: string }>();
  const moves = advice.value?.moves ?? [];
  const chosen = moves.find((move) => choice?.on === table && moveKey(move) === choice?.key);
  const highlighted = chosen ?? moves[0];

  function confirm(): void {
    const isBusy = state.mend !== undefined || state.selected.length > 0;
    if (table && highlighted && !isBusy) desk.follow(highlighted, table.version);
  }

  function highlight(by: number): void {
    const next = highlighted && moves[moves.indexOf(highlighted) + by];
    if (next) setChoice({ on: table, key: moveKey(next) });
  }

  const commands: Record<Command, () => void> = {
    confirm,
    up: () => highlight(-1),
    down: () => highlight(1),
    undo: () => (state.mend ? desk.cancel() : desk.edit({ kind: "undo" })),
    redo: () => desk.edit({ kind: "redo" }),
    finish: () => desk.edit({ kind: "finish" }),
    mend: () => desk.mend(),
    next: () => desk.next(),
    cancel: () => desk.cancel(),
    help: onHelp,
  };

  function carryOut(intent: Intent): void {
    if (typeof intent === "string") commands[intent]();
    else if (intent.kind === "card") desk.enter(intent.card);
    else desk.onSlots(intent.kind, intent.slots);
  }

  useKeys((event) => {
    const reading = readKey(event, pending);
    if (!reading) return false;
    setPending(reading.pending);
    if (reading.intent) carryOut(reading.intent);
    return true;
  });

  return { ...state, desk, advice, highlighted, pending, confirm };
}

/** Catches up with other tabs on returning to this one, and with a server that was restarted. */
function useFreshness(desk: Desk, error: unknown, advice: Loaded<Advice>): void {
  useEffect(() => {
    const refresh = (): void => desk.refresh();
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [desk]);

  useEffect(() => {
    const adviceIsCut = hasCode(advice.error, "offline") || hasCode(advice.error, "stale");
    if (!adviceIsCut && !hasCode(error, "offline")) return;
    const timer = setTimeout(() => {
      desk.refresh();
      if (adviceIsCut) advice.reload();
    }, RECONNECT_MS);
    return () => clearTimeout(timer);
  }, [desk, error, advice.error]);
}
