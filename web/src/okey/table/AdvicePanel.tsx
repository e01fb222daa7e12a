import type { VNode } from "preact";
import { hasCode } from "../../shell/failure.ts";
import { link } from "../../shell/router.ts";
import { ErrorNotice } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { AdviceDetails } from "../advice/AdviceDetails.tsx";
import { MethodBadge } from "../advice/Method.tsx";
import { Ranking } from "../advice/Ranking.tsx";
import { useErrorTexts, useRulesName, useTableText } from "../text.ts";
import type { TableView } from "../types.gen.ts";
import { KeyList } from "./KeyList.tsx";
import { screenDoubt } from "./session.ts";
import type { TableControl } from "./useTable.ts";

export function AdvicePanel({
  table,
  control,
}: {
  table: TableView;
  control: TableControl;
}): VNode {
  const t = useTableText();
  const named = useRulesName();
  const errorTexts = useErrorTexts();
  const { reasons } = control.session;
  const { error } = control.advising;
  const advice = table.to_draw === 0 ? control.advising.advice : undefined;
  const reload = (): void => control.session.adviceLoader.reload();
  const isFirstHand = table.to_draw > 0 && table.moves_made.length === 0;
  const isToldElsewhere = hasCode(error, "stale") || hasCode(control.error, "offline");
  const isInDoubt = screenDoubt.value && !table.deal;
  const waiting =
    control.advising.loading && table.to_draw === 0 ? t.prompt.thinking : t.rankedWhenFull;
  const actions = (
    <>
      <a class="small" href={link("/okey/rules")}>
        {t.rules(named(table.rules.name))}
      </a>
      {advice && <MethodBadge advice={advice} />}
    </>
  );
  return (
    <Panel title={isFirstHand ? t.howTo : t.moves} actions={actions}>
      {!isToldElsewhere && <ErrorNotice error={error} texts={errorTexts} reload={reload} />}
      {isFirstHand ? (
        <KeyList commands={["card", "confirm", "discard", "play", "undo", "join", "help"]} />
      ) : (
        <Ranking
          rules={table.rules}
          advice={advice}
          waiting={isInDoubt ? t.prompt.answerFirst : waiting}
          highlighted={control.highlighted}
          whyNot={{
            asked: reasons.asked,
            answer: reasons.ofAsked.value,
            ask: (cards) => reasons.ask(cards),
          }}
          onPick={(move) => control.editor.follow({ move, version: table.version })}
        />
      )}
      {advice && <AdviceDetails advice={advice} />}
    </Panel>
  );
}
