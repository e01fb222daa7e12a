import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { Panel } from "../../ui/Panel.tsx";
import { Table } from "../../ui/Table.tsx";
import { useNames, useText } from "../text.ts";
import type { Class, Distribution } from "../types.gen.ts";

export function DistributionPanel({ subject, classes, test }: Distribution): VNode {
  const t = useText().distribution;
  const names = useNames();
  const format = useFormat();
  if (!test) return <Panel title={t.title}>{t.tooFew}</Panel>;

  const most = Math.max(...classes.flatMap((row) => [row.observed, row.expected]));
  const share = (count: number): string => `${(100 * count) / most}%`;
  const bar = ({ observed, expected }: Class): VNode => (
    <div
      class="fair-bar"
      style={{ "--observed": share(observed), "--expected": share(expected) }}
    />
  );
  return (
    <Panel title={t.title}>
      <p>{test.p_value < 0.05 ? t.uneven : t.usual}</p>
      <p class="muted small">
        <strong>p = {format.number(test.p_value, 3)}</strong>{" "}
        {t.test(format.number(test.statistic, 2), test.degrees)}. {t.meaning}
      </p>
      <Table
        label={t.counts}
        rows={classes}
        columns={[
          { heading: t.subjects[subject], cell: (row) => names.word(row.name) },
          { heading: t.observed, numeric: true, cell: (row) => format.number(row.observed) },
          { heading: t.expected, numeric: true, cell: (row) => format.number(row.expected, 1) },
          { heading: t.bars, wideOnly: true, cell: bar },
        ]}
      />
    </Panel>
  );
}
