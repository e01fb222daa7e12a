import type { ComponentChildren, VNode } from "preact";

interface Props {
  title?: string;
  /** Shown opposite the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, actions, children }: Props): VNode {
  return (
    <section class="panel stack">
      {(title || actions) && (
        <div class="row spread">
          {title && <h2>{title}</h2>}
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
