import type { ComponentChildren, VNode } from "preact";
import { useShellText } from "../shell/text.ts";
import type { Label } from "../shell/types.gen.ts";
import type { Tone } from "./Notice.tsx";

export function Badge({ tone, children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone ?? ""}`}>{children}</span>;
}

const TONES: Record<Label, Tone> = {
  best: "good",
  excellent: "good",
  good: "info",
  inaccuracy: "warn",
  mistake: "bad",
  blunder: "bad",
};

/** How good a move was. */
export function LabelBadge({ label }: { label: Label }): VNode {
  return <Badge tone={TONES[label]}>{useShellText().labels[label]}</Badge>;
}
