import "./floating.css";
import type { VNode } from "preact";
import { ErrorNotice } from "../../ui/Notice.tsx";
import { ChanceLine } from "../advice/ChanceLine.tsx";
import { dropRepeatedClick } from "../firstClick.ts";
import { ScreenQuestion } from "../screen/ScreenQuestion.tsx";
import { Cards } from "../table/Cards.tsx";
import { Felt } from "../table/Felt.tsx";
import { OtherRules } from "../table/OtherRules.tsx";
import { seats } from "../table/seat.ts";
import { Trouble } from "../table/Trouble.tsx";
import { useTable } from "../table/useTable.ts";
import { useErrorTexts } from "../text.ts";

/** What the small window holds. It takes the same keys and clicks as the page. */
export function FloatingTable({ view }: { view: Window }): VNode | null {
  const control = useTable(seats.assistant, view);
  const errorTexts = useErrorTexts();
  const { table, highlighted, counsel } = control;
  if (!table) return null;
  return (
    <main class="floating" onClickCapture={dropRepeatedClick}>
      <OtherRules table={table} desk={control.desk} />
      <Felt table={table} control={control} />
      <ScreenQuestion />
      <ChanceLine chances={highlighted?.chances} exact={counsel.advice?.exact} />
      {!control.seat.counsel.isCut && <ErrorNotice error={counsel.error} texts={errorTexts} />}
      <Cards table={table} control={control} />
      <Trouble control={control} />
    </main>
  );
}
