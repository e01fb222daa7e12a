import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  isOpenAtFirst?: boolean;
  children: ComponentChildren;
}

/** What the reader opened or closed, by title. It outlasts a provisional review. */
const choices = new Map<string, boolean>();

/** A section that is drawn only once it is opened, so that a chart in it knows its width. */
export function Fold({ title, isOpenAtFirst = false, children }: Props): VNode {
  const [isOpen, setOpen] = useState(choices.get(title) ?? isOpenAtFirst);
  const toggle = (open: boolean): void => {
    if (open !== isOpen) choices.set(title, open);
    setOpen(open);
  };
  return (
    <details
      class="chess-fold"
      open={isOpen}
      onToggle={(event) => toggle(event.currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && <div class="stack chess-folded">{children}</div>}
    </details>
  );
}
