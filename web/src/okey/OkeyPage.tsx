import type { VNode } from "preact";
import type { Route } from "../shell/router.ts";
import { useShellText } from "../shell/text.ts";

export function OkeyPage(_: { route: Route }): VNode {
  return <h1>{useShellText().parts.okey}</h1>;
}
