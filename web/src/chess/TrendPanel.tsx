import type { VNode } from "preact";
import { link, navigate } from "../shell/router.ts";
import { Chart } from "../ui/Chart.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Stats } from "../ui/Stats.tsx";
import { ChessStamp } from "./controls.tsx";
import { useFigures } from "./figures.ts";
import { useText } from "./text.ts";
import type { PlayerTrend, PlayerTrends } from "./types.gen.ts";

interface Props {
  trend: PlayerTrend;
  dates: PlayerTrends["dates"];
  /** It is not the player's main trend, so it is named by its method. */
  isOther?: boolean;
}

/** The games that were all measured in one way. */
export function TrendPanel({ trend, dates, isOther }: Props): VNode {
  const t = useText().trend;
  const write = useFigures();
  const { points, window } = trend;
  const days = points.flatMap(({ game }) => dates[game] ?? []);
  const span = [...new Set([days[0], days.at(-1)])].join(" – ");
  const recent = { label: t.moving(window), value: write.accuracy(points.at(-1)?.moving_mean) };
  return (
    <Panel title={isOther ? write.source(trend.method) : t.title}>
      <Stats
        stats={[
          { label: t.games, value: points.length, note: span },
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
      {!isOther && <p class="muted small">{t.averaging}</p>}
      <ChessStamp method={trend.method} />
    </Panel>
  );
}
