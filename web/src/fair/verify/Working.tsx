import type { VNode } from "preact";
import { Panel } from "../../ui/Panel.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { useNames } from "../text/names.ts";
import { useText } from "../text/page.ts";
import type { Step, Verification } from "../types.gen.ts";

/** Figures keep their decimal point here in both languages, so that they can be copied into code. */
export function Working({ bet }: { bet: Verification }): VNode {
  const t = useText().working;
  const names = useNames();
  const picks = bet.steps.some((step) => step.pick);
  const figure = (value: number | undefined, decimals: number): VNode => (
    <code class="fair-whole">{value?.toFixed(decimals)}</code>
  );
  const floatColumns: Column<Step>[] = [
    { heading: t.bytes, cell: (step) => <code class="fair-whole">{step.bytes}</code> },
    { heading: t.float, cell: (step) => figure(step.float, 10) },
  ];
  const pickColumns: Column<Step>[] = [
    {
      heading: t.choices,
      numeric: true,
      wideOnly: true,
      cell: (step) => figure(step.pick?.choices, 0),
    },
    { heading: t.unrounded, numeric: true, cell: (step) => figure(step.pick?.unrounded, 6) },
    { heading: t.value, numeric: true, cell: (step) => figure(step.pick?.value, 0) },
  ];
  return (
    <Panel title={t.title}>
      <p class="muted">{t.hmac}</p>
      <dl class="stack fair-blocks">
        {bet.blocks.map(({ message, hmac }) => (
          <div key={message}>
            <dt class="mono muted fair-exact">{message}</dt>
            <dd class="mono">{hmac}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{picks ? `${t.floats} ${t.picks}` : t.floats}</p>
      <Table
        label={t.steps}
        rows={bet.steps}
        columns={picks ? [...floatColumns, ...pickColumns] : floatColumns}
      />
      {bet.shape === "limbo" && (
        <p>
          {names.settings.formula} ({names.word(bet.formula)}):{" "}
          <code>
            max(1, {bet.expression}) = {bet.raw ?? "∞"}
          </code>
        </p>
      )}
    </Panel>
  );
}
