import type { VNode } from "preact";
import type { Route } from "../shell/router.ts";
import { useShellText } from "../shell/text.ts";

export function FairPage(_: { route: Route }): VNode {
  return <h1>{useShellText().parts.fair}</h1>;
}
