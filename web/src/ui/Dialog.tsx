import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useShellText } from "../shell/text.ts";
import { Button } from "./Button.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal window, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const t = useShellText();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="dialog panel stack" aria-label={title} onClose={onClose}>
      <div class="dialog-title">
        <h2>{title}</h2>
        <Button kind="quiet" icon="close" label={t.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
