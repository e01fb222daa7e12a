import "./table.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useObservable } from "../../shell/observable.ts";
import { hasCode } from "../../shell/transport.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorNotice, Notice, Pending } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Grid, placeIn } from "../cards/Grid.tsx";
import { MoveLabel } from "../cards/MoveLabel.tsx";
import { useErrorTexts } from "../errors.ts";
import { DealForm, DealPanel, hintsSetting } from "../practice/Deal.tsx";
import { QuickReview } from "../review/QuickReview.tsx";
import type { Mode, TableView } from "../types.gen.ts";
import { AdvicePanel } from "./AdvicePanel.tsx";
import { Felt } from "./Felt.tsx";
import { JoinDialog } from "./JoinDialog.tsx";
import { KeysDialog } from "./KeyList.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { useText } from "./text.ts";
import { type TableControl, useTable } from "./useTable.ts";

/** The assistant and the practice game: one table, with the cards entered or dealt. */
export function TablePage({ mode }: { mode: Mode }): VNode {
  const errorTexts = useErrorTexts();
  const [dialog, setDialog] = useState<"join" | "keys">();
  const hints = useObservable(hintsSetting) === "on" || mode === "assistant";
  const control = useTable(mode, hints, () => setDialog("keys"));
  const { table, desk, error } = control;
  const close = (): void => setDialog(undefined);

  if (!table) return <Pending error={error} texts={errorTexts} reload={() => desk.refresh()} />;
  if (table.deal && table.blank) {
    const onDeal = (seed: string): void => desk.edit({ kind: "deal", client_seed: seed });
    return <DealForm key={table.deal.hash} deal={table.deal} error={error} onDeal={onDeal} />;
  }
  return (
    <div class="table-page" data-revision={table.version.revision}>
      <div class="stack">
        <Felt table={table} control={control} />
        <Cards table={table} control={control} />
        <Toolbar table={table} desk={desk} onOpen={setDialog} />
        {dialog !== "join" && <Trouble table={table} control={control} />}
      </div>
      <div class="stack">
        {table.status === "in_progress" && hints && <AdvicePanel table={table} control={control} />}
        {table.status === "finished" && <QuickReview version={table.version} />}
        {table.deal && <DealPanel table={table} deal={table.deal} />}
        <MovesMade table={table} />
      </div>
      {dialog === "keys" && <KeysDialog mode={mode} onClose={close} />}
      {dialog === "join" && <JoinDialog table={table} control={control} onClose={close} />}
    </div>
  );
}

interface Props {
  table: TableView;
  control: TableControl;
}

function Cards({ table, control: { desk, mend, pending } }: Props): VNode {
  const wantsSeenCard = mend !== undefined && !mend.wrong;
  const takesCards = !table.deal && (mend !== undefined || table.status === "in_progress");
  return (
    <Grid
      placeOf={placeIn(table.position)}
      onPick={takesCards ? (card) => desk.enter(card) : undefined}
      canPick={(card) => table.deck.includes(card) !== wantsSeenCard}
      awaited={takesCards && pending?.kind === "card" ? pending.colour : undefined}
    />
  );
}

/** Says why a step was refused. A card that was seen before may be a typo, so that offers a mend. */
function Trouble({ table, control: { desk, error } }: Props): VNode {
  const t = useText();
  const errorTexts = useErrorTexts();
  if (table.deal || !hasCode(error, "seen"))
    return <ErrorNotice error={error} texts={errorTexts} />;
  return (
    <Notice tone="warn">
      <div class="row spread">
        {errorTexts.seen?.(error.fault)}
        <Button onClick={() => desk.mend()}>
          {t.mendEarlier} <kbd>E</kbd>
        </Button>
      </div>
    </Notice>
  );
}

function MovesMade({ table }: { table: TableView }): VNode | null {
  const t = useText();
  if (table.moves_made.length === 0) return null;
  return (
    <Panel title={t.movesMade}>
      <ol class="moves-made">
        {table.moves_made.map((move) => (
          <li key={move.cards[0]}>
            <MoveLabel move={move} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
