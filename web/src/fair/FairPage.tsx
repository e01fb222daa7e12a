import type { VNode } from "preact";
import { link, type Route } from "../shell/router.ts";
import { useShellText } from "../shell/text.ts";
import { get } from "../shell/transport.ts";
import { useLoad } from "../shell/useLoad.ts";
import { Pending } from "../ui/Notice.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { AuditView } from "./audit/AuditView.tsx";
import { ChainView } from "./ChainView.tsx";
import "./fair.css";
import { playFields } from "./fields.ts";
import { ReplayView } from "./replay/ReplayView.tsx";
import { useText } from "./text/page.ts";
import type { Catalogue } from "./types.gen.ts";
import { VerifyView } from "./verify/VerifyView.tsx";

const VIEWS = ["verify", "audit", "replay", "crash"] as const;

export function FairPage({ route }: { route: Route }): VNode {
  const t = useText();
  const title = useShellText().parts.fair;
  const catalogue = useLoad((signal) => get<Catalogue>("/fair/catalogue", signal), []);
  const view = VIEWS.find((name) => name === route.path[0]) ?? "verify";

  // One bet and the replay share their seeds, so that they need not be typed twice.
  const shared = view !== "crash" && route.query.has("server_seed");
  const carried = shared ? playFields(Object.fromEntries(route.query)) : undefined;
  const tabs = VIEWS.map((name) => ({
    href: link(`/fair/${name}`, name === "verify" || name === "replay" ? carried : undefined),
    text: t.views[name],
    current: name === view,
  }));

  const content = (known: Catalogue): VNode => {
    const props = { query: route.query, catalogue: known };
    if (view === "audit") return <AuditView />;
    if (view === "crash") return <ChainView {...props} />;
    return view === "replay" ? <ReplayView {...props} /> : <VerifyView {...props} />;
  };
  return (
    <div class="stack">
      <div class="row spread">
        <h1>{title}</h1>
        <Tabs label={title} tabs={tabs} />
      </div>
      {catalogue.value ? content(catalogue.value) : <Pending {...catalogue} />}
      <p class="muted small">{t.scope}</p>
    </div>
  );
}
