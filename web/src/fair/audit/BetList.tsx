/** The bets of an audit, a page at a time. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFormat } from "../../shell/i18n.ts";
import { post } from "../../shell/transport.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { Menu } from "../inputs.tsx";
import { FairError } from "../notices.tsx";
import { useAuditText } from "../text/audit.ts";
import { useNames } from "../text/names.ts";
import { useText } from "../text/page.ts";
import type { AuditedBet, AuditFilter, AuditSummary, BetsPage, BetsRequest } from "../types.gen.ts";
import { entriesOf, STATUSES, uncheckedPayouts } from "./tables.tsx";

const TONES = { verified: "good", mismatched: "bad", unchecked: undefined } as const;

interface Props {
  path: string;
  filter: AuditFilter;
  summary: AuditSummary;
  reopen: () => void;
}

interface Listing {
  value: string;
  text: string;
  only?: Partial<AuditFilter>;
}

export function BetList({ path, filter, summary, reopen }: Props): VNode {
  const t = useAuditText();
  const columns = useColumns();
  const [view, setView] = useState({ shown: summary.mismatched > 0 ? "mismatched" : "", page: 0 });
  const listings: Listing[] = [
    { value: "", text: t.all },
    ...STATUSES.map((status) => ({ value: status, text: t.statuses[status], only: { status } })),
    ...entriesOf(summary.reasons).map(([reason]) => {
      return { value: reason, text: t.reasons[reason], only: { reason } };
    }),
    ...uncheckedPayouts(summary).map(([payout]) => {
      return { value: payout, text: t.payouts[payout], only: { payout } };
    }),
  ];

  // The last page stays while the next loads, so that the buttons do not jump.
  const [list, setList] = useState<BetsPage>();
  const { error } = useLoad(
    async (signal) => {
      const only = listings.find(({ value }) => value === view.shown)?.only;
      const request: BetsRequest = { filter: { ...filter, ...only }, page: view.page };
      setList(await post<BetsPage>(`${path}/bets`, request, signal));
    },
    [view],
  );

  const pages = list?.pages ?? 0;
  const turn = (step: number) => (): void => setView({ ...view, page: view.page + step });
  return (
    <Panel title={t.list}>
      <Menu
        label={t.show}
        value={view.shown}
        options={listings}
        onChange={(shown) => setView({ shown, page: 0 })}
      />
      <FairError error={error} reload={reopen} />
      {pages > 1 && (
        <div class="row">
          <Button icon="left" label={t.previous} disabled={view.page === 0} onClick={turn(-1)} />
          <Button icon="right" label={t.next} disabled={view.page + 1 >= pages} onClick={turn(1)} />
          <span class="muted small">{`${view.page + 1} / ${pages}`}</span>
        </div>
      )}
      {list?.total === 0 && <p class="muted">{t.none}</p>}
      {list && list.total > 0 && <Table label={t.list} rows={list.bets} columns={columns} />}
    </Panel>
  );
}

function useColumns(): Column<AuditedBet>[] {
  const t = useAuditText();
  const page = useText();
  const names = useNames();
  const format = useFormat();

  const identity = (bet: AuditedBet): VNode => (
    <div class="fair-cell">
      <p>{names.game(bet.game)}</p>
      {bet.nonce !== null && <p class="muted small">{`${page.nonce} ${bet.nonce}`}</p>}
      <p class="muted small">{bet.bet_number}</p>
      {bet.time && <p class="muted small">{format.time(Date.parse(bet.time) / 1000)}</p>}
    </div>
  );
  const verdict = (bet: AuditedBet): VNode => (
    <div class="fair-cell">
      <Badge tone={TONES[bet.status]}>{t.statuses[bet.status]}</Badge>
      <p class="small">
        {bet.reason ? t.reasons[bet.reason] : bet.payout && t.payouts[bet.payout]}
      </p>
      {bet.detail && <code lang="en">{bet.detail}</code>}
      {bet.copies_differ && <p class="small">{t.copiesDiffer}</p>}
      {bet.recorded !== null && (
        <dl class="fair-compared">
          <dt class="muted small">{t.recorded}</dt>
          <dd class="mono">{bet.recorded}</dd>
          <dt class="muted small">{t.recomputed}</dt>
          <dd class="mono">{bet.recomputed}</dd>
        </dl>
      )}
    </div>
  );
  return [
    { heading: t.bet, cell: identity },
    { heading: t.verdict, cell: verdict },
    { heading: t.source, wideOnly: true, cell: (bet) => `${bet.file} #${bet.record}` },
  ];
}
