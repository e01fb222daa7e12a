import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  isOpenAtFirst?: boolean;
  children: ComponentChildren;
}

/** A section that is drawn only once it is opened, so that a chart in it knows its width. */
export function Fold({ title, isOpenAtFirst = false, children }: Props): VNode {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  return (
    <details
      class="chess-fold"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && <div class="stack chess-folded">{children}</div>}
    </details>
  );
}
