import { useEffect, useRef, useState } from "preact/hooks";
import { stream } from "../../shell/transport.ts";
import type { Fetched, FetchRequest, FetchUpdate } from "../types.gen.ts";

export type FetchState =
  | { kind: "idle" }
  | { kind: "fetching"; games: number }
  | { kind: "done"; fetched: Fetched }
  | { kind: "cancelled" }
  | { kind: "failed"; error: unknown };

export interface Fetcher {
  state: FetchState;
  start(request: FetchRequest): void;
  cancel(): void;
  reset(): void;
}

/** One fetch at a time. Leaving the page cancels it; the games that have come are kept. */
export function useFetch(onDone: (fetched: Fetched) => void): Fetcher {
  const [state, setState] = useState<FetchState>({ kind: "idle" });
  const running = useRef<AbortController>(null);
  const latestOnDone = useRef(onDone);
  latestOnDone.current = onDone;
  useEffect(() => () => running.current?.abort(), []);

  function onUpdate(update: FetchUpdate): void {
    setState(update.kind === "done" ? update : { kind: "fetching", games: update.games });
    if (update.kind === "done") latestOnDone.current(update.fetched);
  }

  function start(request: FetchRequest): void {
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ kind: "fetching", games: 0 });
    stream("/chess/fetch", request, onUpdate, signal).catch((error: unknown) =>
      setState(signal.aborted ? { kind: "cancelled" } : { kind: "failed", error }),
    );
  }

  return {
    state,
    start,
    cancel: () => running.current?.abort(),
    reset: () => setState((now) => (now.kind === "fetching" ? now : { kind: "idle" })),
  };
}
