import { useRef } from "preact/hooks";

/** Keeps the last value on show while the next one loads. */
export function useLatest<T>(value: T | undefined): T | undefined {
  const kept = useRef(value);
  kept.current = value ?? kept.current;
  return kept.current;
}
