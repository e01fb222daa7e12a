import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Gives every keystroke of the window to `onKey`, which says whether it used the key. Fields and
 * open dialogs keep their keys.
 */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;

  useLayoutEffect(() => {
    // Enter belongs to a control that was reached with Tab, but not to one that was last clicked.
    let tabbing = false;
    const onPointer = (): void => {
      tabbing = false;
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const focused = document.activeElement;
      if (event.key === "Tab") tabbing = true;
      if (event.key === "Enter" && tabbing && focused !== document.body) return;
      if (focused?.matches("input:not([type=checkbox]), textarea, select")) return;
      if (document.querySelector("dialog[open]") || !latest.current(event)) return;
      event.preventDefault();
      // Typing would otherwise light a focus ring on whatever was clicked last.
      if (!tabbing && focused instanceof HTMLElement) focused.blur();
      tabbing = false;
    };
    addEventListener("keydown", onKeyDown);
    addEventListener("pointerdown", onPointer);
    return () => {
      removeEventListener("keydown", onKeyDown);
      removeEventListener("pointerdown", onPointer);
    };
  }, []);
}
