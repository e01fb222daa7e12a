import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../shell/useLoad.ts";
import { Button } from "../ui/Button.tsx";
import { Pending } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { api } from "./api.ts";
import { ReviewList } from "./ReviewList.tsx";
import { useText } from "./text/index.ts";

export function HistoryPage(): VNode {
  const t = useText();
  const [last, setLast] = useState(50);
  const history = useLoad((signal) => api.history(last, signal), [last]);
  const reviews = history.value;
  if (!reviews) return <Pending {...history} />;
  return (
    <Panel title={t.history.title}>
      {reviews.length === 0 ? (
        <p class="muted">{t.history.none}</p>
      ) : (
        <ReviewList label={t.history.title} reviews={reviews} />
      )}
      {reviews.length === last && (
        <div>
          <Button onClick={() => setLast(4 * last)}>{t.history.more}</Button>
        </div>
      )}
    </Panel>
  );
}
