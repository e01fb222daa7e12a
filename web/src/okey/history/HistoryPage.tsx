import "./history.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link } from "../../shell/router.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorNotice, Pending } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { api } from "../api.ts";
import { useErrorTexts } from "../errors.ts";
import type { Backlog, History, Shelf } from "../types.gen.ts";
import { GameList } from "./GameList.tsx";
import { Transfer } from "./Transfer.tsx";
import { Trends } from "./Trends.tsx";
import { useText } from "./text.ts";

const SHELVES: Shelf[] = ["real", "practice", "assisted"];

export function HistoryPage({ shelfName }: { shelfName?: string }): VNode {
  const t = useText();
  const shelf = SHELVES.find((name) => name === shelfName) ?? "real";
  const tabs = SHELVES.map((name) => ({
    href: link(`/okey/history/${name}`),
    text: t.shelves[name],
    current: name === shelf,
  }));
  return (
    <>
      <div class="shelves">
        <Tabs label={t.kindOfGame} tabs={tabs} />
      </div>
      <ShelfView key={shelf} shelf={shelf} />
    </>
  );
}

function ShelfView({ shelf }: { shelf: Shelf }): VNode {
  const t = useText();
  const errorTexts = useErrorTexts();
  const [page, setPage] = useState(0);
  const loaded = useLoad((signal) => api.history(shelf, page, signal), [shelf, page]);
  const history = useLatest(loaded.value);
  const backlog = useLoad<Backlog>(
    async (signal, show) => {
      let reviewed = false;
      const onProgress = (progress: Backlog): void => {
        reviewed = true;
        show(progress);
      };
      await api.reviewBacklog(shelf, onProgress, signal);
      if (reviewed) loaded.reload();
      return undefined;
    },
    [shelf],
  );
  const onImported = (): void => {
    loaded.reload();
    backlog.reload();
  };

  if (!history) return <Pending {...loaded} texts={errorTexts} />;
  return (
    <>
      <ErrorNotice error={loaded.error ?? backlog.error} texts={errorTexts} reload={onImported} />
      {backlog.loading && backlog.value && (
        <Progress
          label={t.reviewing(backlog.value)}
          fraction={backlog.value.done / backlog.value.total}
        />
      )}
      <Trends totals={history.totals} />
      <Panel
        title={t.games}
        actions={history.pages > 1 && <Pager history={history} onPage={setPage} />}
      >
        {history.games.length > 0 ? (
          <GameList games={history.games} onDeleted={loaded.reload} />
        ) : (
          <p class="muted">{t.empty}</p>
        )}
      </Panel>
      <Transfer onImported={onImported} />
    </>
  );
}

/** Keeps the last value on show while the next one loads. */
function useLatest<T>(value: T | undefined): T | undefined {
  const [kept, keep] = useState(value);
  useEffect(() => keep((old) => value ?? old), [value]);
  return value ?? kept;
}

function Pager({ history, onPage }: { history: History; onPage: (page: number) => void }): VNode {
  const t = useText();
  const { page, pages } = history;
  return (
    <>
      <Button icon="left" label={t.newer} disabled={page === 0} onClick={() => onPage(page - 1)} />
      <span class="muted small">
        {page + 1} / {pages}
      </span>
      <Button
        icon="right"
        label={t.older}
        disabled={page + 1 === pages}
        onClick={() => onPage(page + 1)}
      />
    </>
  );
}
