import type { VNode } from "preact";
import { link } from "../shell/router.ts";
import { Button } from "../ui/Button.tsx";
import { ErrorNotice, Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Progress } from "../ui/Progress.tsx";
import { batch, dismissBatch } from "./batch.ts";
import { ReviewList } from "./ReviewList.tsx";
import { SkippedGames } from "./SkippedGames.tsx";
import { PROVISIONAL_PAGE } from "./start/launch.ts";
import { useText } from "./text.ts";

export function BatchPanel(): VNode | null {
  const t = useText();
  const now = batch.value;
  if (!now || now.isDismissed) return null;
  const { state, progress, provisional, reviewed, reviewedCount } = now;
  const isRunning = state === "running";
  const count = progress ? t.batch.count(reviewedCount, progress.games) : t.batch.starting;
  const left = progress?.seconds_left == null ? "" : ` · ${t.batch.left(progress.seconds_left)}`;
  const action = isRunning ? (
    <Button onClick={now.cancel}>{t.batch.cancel}</Button>
  ) : (
    <Button kind="quiet" icon="close" label={t.batch.dismiss} onClick={dismissBatch} />
  );
  return (
    <Panel title={isRunning ? t.batch.running : t.batch.ended} actions={action}>
      {isRunning ? (
        <Progress label={count + left} fraction={progress?.fraction} />
      ) : (
        progress && <p>{count}</p>
      )}
      {provisional && now.refined === undefined && (
        <p class="chess-name">
          <a href={link(PROVISIONAL_PAGE)}>{t.batch.readNow(t.gameName(provisional, null))}</a>
        </p>
      )}
      {state === "cancelled" && <Notice>{t.batch.cancelled}</Notice>}
      <ErrorNotice error={now.error} texts={t.errors} />
      {now.damaged.length > 0 && <Notice tone="warn">{t.batch.damaged(now.damaged)}</Notice>}
      {reviewed.length > 0 && <ReviewList label={t.batch.list} reviews={reviewed} />}
      {reviewedCount > reviewed.length && <p class="muted small">{t.batch.rest}</p>}
      <SkippedGames skipped={now.skipped} count={now.skippedCount} />
    </Panel>
  );
}
