/** How a fetch is going, or how it ended. */
import type { VNode } from "preact";
import { link } from "../../shell/router.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorNotice, Notice } from "../../ui/Notice.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { useAccountText } from "../text.ts";
import type { Fetched } from "../types.gen.ts";
import type { Fetcher } from "./useFetch.ts";

type OnReview = (fetched: Fetched) => void;

export function FetchOutcome(props: { fetcher: Fetcher; onReview: OnReview }): VNode {
  const t = useAccountText();
  const { state, cancel } = props.fetcher;
  switch (state.kind) {
    case "idle":
      return <p class="muted small">{t.privacy}</p>;
    case "fetching":
      return (
        <div class="chess-account">
          <div class="chess-account-name">
            <Progress label={t.arrived(state.games)} />
          </div>
          <Button onClick={cancel}>{t.cancel}</Button>
        </div>
      );
    case "cancelled":
      return <Notice>{t.cancelled}</Notice>;
    case "failed":
      return <ErrorNotice error={state.error} texts={{ service: ({ error }) => t.error(error) }} />;
    case "done":
      return <Arrival fetched={state.fetched} onReview={props.onReview} />;
  }
}

function Arrival({ fetched, onReview }: { fetched: Fetched; onReview: OnReview }): VNode {
  const t = useAccountText();
  const { interruption, games, reviewed, player, text } = fetched;
  if (interruption) {
    return (
      <Notice tone="warn">
        <div class="row spread">
          <p>{t.error(interruption)}</p>
          {games > 0 && <Button onClick={() => onReview(fetched)}>{t.reviewArrived(games)}</Button>}
        </div>
      </Notice>
    );
  }
  if (games === 0 && reviewed > 0) {
    return (
      <Notice tone="good">
        <div class="row">
          <p>{t.nothingNew(reviewed)}</p>
          <a href={link("/chess/history")}>{t.toHistory}</a>
          {player && <a href={link("/chess/practice", { player })}>{t.toPractice}</a>}
        </div>
      </Notice>
    );
  }
  if (text === "") return <Notice>{t.empty}</Notice>;
  return <p class="muted small">{reviewed > 0 ? t.leftOut(reviewed) : t.privacy}</p>;
}
