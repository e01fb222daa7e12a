/** Staked and returned on each day of play, as pairs of bars. The table of days has the figures. */
import type { VNode } from "preact";
import { useMoneyText } from "../text.ts";
import type { CurrencyTotals } from "../types.gen.ts";
import { useAmounts } from "./amounts.ts";

const HEIGHT = 100;
/** With fewer days than this, the bars keep their width and leave room. */
const FEWEST_SLOTS = 8;

export function MoneyChart({ money }: { money: CurrencyTotals }): VNode | null {
  const t = useMoneyText();
  const { rounded } = useAmounts();
  const days = money.days.filter(({ day }) => day !== null);
  if (days.length === 0) return null;
  const unit = money.currency.toUpperCase();
  const top = days.reduce((most, day) => Math.max(most, day.staked, day.returned), 0);
  const amount = (value: number): string => rounded(value, top);
  const bar = (x: number, value: number, kind: string): VNode => {
    const height = (HEIGHT * value) / top;
    return <rect class={kind} x={x} width={0.4} y={HEIGHT - height} height={height} />;
  };
  return (
    <figure class="fair-chart">
      <figcaption class="row spread small">
        <span class="muted">{`${amount(top)} ${unit}`}</span>
        <span class="row">
          <span class="staked">{t.staked}</span>
          <span class="returned">{t.returned}</span>
        </span>
      </figcaption>
      <div style={{ width: `${Math.min(1, days.length / FEWEST_SLOTS) * 100}%` }}>
        <svg
          role="img"
          aria-label={t.chart(unit)}
          viewBox={`0 0 ${days.length} ${HEIGHT}`}
          preserveAspectRatio="none"
        >
          {days.map(({ day, staked, returned }, index) => (
            <g key={day}>
              <title>{`${day}: ${t.staked} ${amount(staked)}, ${t.returned} ${amount(returned)}`}</title>
              {bar(index + 0.1, staked, "staked")}
              {bar(index + 0.5, returned, "returned")}
            </g>
          ))}
        </svg>
        <p class="row spread muted small">
          <span>{days[0]?.day}</span>
          {days.length > 1 && <span>{days.at(-1)?.day}</span>}
        </p>
      </div>
    </figure>
  );
}
