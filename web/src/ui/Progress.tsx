import type { VNode } from "preact";

/** Without `fraction`, the bar shows work of unknown length. */
export function Progress({ label, fraction }: { label: string; fraction?: number }): VNode {
  return (
    <div class="progress">
      <span class="muted small">{label}</span>
      <progress aria-label={label} {...(fraction !== undefined && { value: fraction })} />
    </div>
  );
}
