import type { VNode } from "preact";
import { useCardText } from "../text.ts";

export function ChestPicture({ name }: { name: string }): VNode {
  return (
    <svg class="chest-picture" data-chest={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M2 11a7 7 0 0 1 7-7h6a7 7 0 0 1 7 7v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2z" />
      <path class="bands" d="M2 11h20v1.6H2zM5.5 4.9l2-.7V21h-2zm11-.7 2 .7V21h-2z" />
      <rect class="lock" x="10.2" y="9.6" width="3.6" height="5.2" rx="1.2" />
    </svg>
  );
}

export function Chest({ name }: { name: string }): VNode {
  return (
    <span class="chest">
      <ChestPicture name={name} />
      {useCardText().chest(name)}
    </span>
  );
}
