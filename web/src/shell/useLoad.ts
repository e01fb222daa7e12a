import { useEffect, useMemo, useState } from "preact/hooks";

export interface Loaded<T> {
  /** Undefined until the answer to the present inputs has come. */
  value: T | undefined;
  error: unknown;
  loading: boolean;
  reload(): void;
}

/**
 * Loads a value, and again whenever `inputs` change. The earlier request is cancelled, and an
 * answer is never shown for other inputs than its own. `show` gives a partial value meanwhile.
 */
export function useLoad<T>(
  load: (signal: AbortSignal, show: (partial: T) => void) => Promise<T | undefined>,
  inputs: readonly unknown[],
): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const request = useMemo(() => ({ load }), [...inputs, attempt]);
  const [answer, setAnswer] = useState<{ to: object; value?: T; error?: unknown; done: boolean }>();

  useEffect(() => {
    const controller = new AbortController();
    let latest: T | undefined;
    const publish = (done: boolean, value?: T, error?: unknown): void => {
      latest = value ?? latest;
      if (!controller.signal.aborted) setAnswer({ to: request, value: latest, error, done });
    };
    request
      .load(controller.signal, (partial) => publish(false, partial))
      .then(
        (value) => publish(true, value),
        (error: unknown) => publish(true, undefined, error),
      );
    return () => controller.abort();
  }, [request]);

  const current = answer?.to === request ? answer : undefined;
  return {
    value: current?.value,
    error: current?.error,
    loading: !current?.done,
    reload: () => setAttempt((count) => count + 1),
  };
}
