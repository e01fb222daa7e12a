import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useAdviceText } from "../text.ts";
import type { Advice } from "../types.gen.ts";

export function MethodBadge({ advice }: { advice: Advice }): VNode {
  const t = useAdviceText();
  if (advice.exact_ranking) {
    return (
      <Badge tone="good">
        <Icon name="check" />
        {advice.exact ? t.exact : t.exactRanking}
      </Badge>
    );
  }
  return (
    <Badge tone="warn">
      <Icon name="warning" />
      {advice.method.name === "bound" ? t.bound : t.estimated}
    </Badge>
  );
}

/** Says how the figures were made and what they mean. */
export function MethodNote({ advice: { method } }: { advice: Advice }): VNode {
  const t = useAdviceText();
  const format = useFormat();
  const how =
    method.name === "montecarlo"
      ? t.monteCarlo(method.samples, format.number(method.shift), method.borrowed_shift)
      : t.methods[method.name];
  return (
    <p class="muted method-note">
      {how} {t.order}
    </p>
  );
}
