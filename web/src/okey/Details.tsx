import type { ComponentChildren, VNode } from "preact";
import { useShellText } from "../shell/text.ts";

/** Keeps the method one click away: rewards, hashes and stamps. */
export function Details({ children }: { children: ComponentChildren }): VNode {
  return (
    <details class="okey-details">
      <summary>{useShellText().details}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
