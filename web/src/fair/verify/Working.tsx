import type { VNode } from "preact";
import { Panel } from "../../ui/Panel.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { useNames, useText } from "../text.ts";
import type { Step, Verification } from "../types.gen.ts";

/** Figures keep their decimal point here in both languages, so that they can be copied into code. */
export function Working({ bet }: { bet: Verification }): VNode {
  const t = useText().working;
  const names = useNames();
  const rules: Partial<Record<Verification["shape"], string>> = t.rules;
  const rule = rules[bet.shape];
  const picks = bet.steps.some((step) => step.pick);
  // Cut, not rounded: 27.99999 must not read as 28 beside a value of 27.
  const figure = (value = 0, decimals = 0): VNode => (
    <code class="fair-whole">
      {(Math.floor(value * 10 ** decimals) / 10 ** decimals).toFixed(decimals)}
    </code>
  );
  const columns: Column<Step>[] = [
    { heading: t.bytes, cell: (step) => <code class="fair-whole">{step.bytes}</code> },
    { heading: t.float, cell: (step) => figure(step.float, 8) },
  ];
  const pickColumns: Column<Step>[] = [
    {
      heading: t.choices,
      numeric: true,
      wideOnly: true,
      cell: (step) => figure(step.pick?.choices),
    },
    { heading: t.unrounded, numeric: true, cell: (step) => figure(step.pick?.unrounded, 4) },
    { heading: t.value, numeric: true, cell: (step) => figure(step.pick?.value) },
  ];
  if (picks) columns.push(...pickColumns);
  if (bet.steps.some((step) => step.shown)) {
    columns.push({ heading: t.shown, numeric: true, cell: (step) => names.word(step.shown ?? "") });
  }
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
      <Table label={t.steps} rows={bet.steps} columns={columns} />
      {rule && <p class="muted">{rule}</p>}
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
