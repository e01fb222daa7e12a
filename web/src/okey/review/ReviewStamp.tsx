import type { VNode } from "preact";
import { MethodStamp } from "../../ui/MethodStamp.tsx";
import { useReviewText, useRulesName } from "../text.ts";
import type { Stamp } from "../types.gen.ts";

/** `rules` is the name of the rules that the stamp was made under. */
export function ReviewStamp({ stamp, rules }: { stamp: Stamp; rules: string }): VNode {
  const t = useReviewText();
  const named = useRulesName();
  const settings = Object.entries(stamp.settings).map(([name, value]) => [
    name,
    name === "rules" ? value.replace(rules, named) : value,
  ]);
  const worded: Stamp = {
    engine: `${t.stampWord(stamp.engine)},`,
    version: `v${stamp.version}`,
    model: t.stampWord(stamp.model),
    settings: Object.fromEntries(settings),
  };
  return <MethodStamp stamp={worded} names={t.settings} />;
}
