import "./table/table.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Pending } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { MoveLabel } from "./cards/MoveLabel.tsx";
import { dropRepeatedClick } from "./firstClick.ts";
import { BesideTheGame } from "./float/BesideTheGame.tsx";
import { DealForm, DealPanel } from "./practice/Deal.tsx";
import { QuickReview } from "./review/QuickReview.tsx";
import { SolveNotice } from "./rules/solve/SolveNotice.tsx";
import { ScreenPanel } from "./screen/ScreenPanel.tsx";
import { AdvicePanel } from "./table/AdvicePanel.tsx";
import { Cards } from "./table/Cards.tsx";
import { OtherRules } from "./table/OtherRules.tsx";
import { Overlays } from "./table/Overlays.tsx";
import { PlayArea } from "./table/PlayArea.tsx";
import { hintsSetting, sessions } from "./table/session.ts";
import { Toolbar } from "./table/Toolbar.tsx";
import { useTable } from "./table/useTable.ts";
import { useErrorTexts, useTableText } from "./text.ts";
import { TonightPanel } from "./tonight/TonightPanel.tsx";
import type { Mode, TableView } from "./types.gen.ts";

/** The assistant and the practice game: one table, with the cards entered or dealt. */
export function TablePage({ mode }: { mode: Mode }): VNode {
  const errorTexts = useErrorTexts();
  const session = sessions[mode];
  const control = useTable(session);
  const hints = hintsSetting.value === "on" || mode === "assistant";
  const { table, editor, error } = control;

  // The session outlives this page, and a book may have come since it was last shown. One that
  // comes later waits for the next hand, since the player may be making the advised move.
  useLayoutEffect(() => {
    session.dialog.value = undefined;
    editor.cancel();
    if (session.adviceLoader.state.value.advice?.exact === false) session.adviceLoader.reload();
  }, [session]);

  if (!table) return <Pending error={error} texts={errorTexts} reload={() => editor.refresh()} />;
  if (table.deal && table.blank) {
    const onDeal = (seed: string): void => editor.edit({ kind: "deal", client_seed: seed });
    return <DealForm key={table.deal.hash} deal={table.deal} error={error} onDeal={onDeal} />;
  }
  return (
    <div
      class="table-page"
      data-revision={table.version.revision}
      onClickCapture={dropRepeatedClick}
    >
      <div class="stack">
        <OtherRules table={table} editor={editor} />
        <PlayArea table={table} control={control} />
        <Cards table={table} control={control} />
        <Toolbar table={table} session={session}>
          {!table.deal && <BesideTheGame />}
        </Toolbar>
      </div>
      <div class="stack">
        {mode === "assistant" && <ScreenPanel table={table} control={control} />}
        {table.status === "in_progress" && hints && <AdvicePanel table={table} control={control} />}
        <SolveNotice />
        {table.status === "finished" && <QuickReview version={table.version} />}
        {table.deal && <DealPanel table={table} deal={table.deal} />}
        {!table.deal && <TonightPanel table={table} onPriced={() => editor.refresh()} />}
        <MovesMade table={table} />
      </div>
      <Overlays table={table} control={control} />
    </div>
  );
}

function MovesMade({ table }: { table: TableView }): VNode | null {
  const t = useTableText();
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
