import type { VNode } from "preact";
import { link, navigate } from "../shell/router.ts";
import { Chart } from "../ui/Chart.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Stats } from "../ui/Stats.tsx";
import { ChessStamp } from "./controls.tsx";
import { useFigures } from "./figures.ts";
import { useText } from "./text/index.ts";
import type { Trend, TrendPoint } from "./types.gen.ts";

const day = (point: TrendPoint | undefined): string =>
  point ? new Date(point.time * 1000).toISOString().slice(0, 10) : "";

/** The games that were all measured in one way. */
export function TrendPanel({ trend }: { trend: Trend }): VNode {
  const t = useText().trend;
  const write = useFigures();
  const { points, window } = trend;
  const recent = { label: t.moving(window), value: write.accuracy(points.at(-1)?.moving_mean) };
  return (
    <Panel title={write.source(trend.stamp)}>
      <Stats
        stats={[
          {
            label: t.games,
            value: points.length,
            note: `${day(points[0])} – ${day(points.at(-1))}`,
          },
          { label: t.mean, value: write.accuracy(trend.mean) },
          // With no more games than the window, this would only repeat the mean.
          ...(points.length > window ? [recent] : []),
        ]}
      />
      <Chart
        label={t.chart}
        xLabel={t.game}
        x={points.map((_, index) => index + 1)}
        series={[
          { label: t.accuracy, values: points.map(({ value }) => value), style: "dots" },
          { label: t.moving(window), values: points.map((point) => point.moving_mean) },
        ]}
        decimals={1}
        range={[0, 100]}
        onPick={(index) => navigate(link(`/chess/review/${points[index]?.game}`))}
      />
      <p class="muted small">{t.averaging}</p>
      <ChessStamp stamp={trend.stamp} />
    </Panel>
  );
}
