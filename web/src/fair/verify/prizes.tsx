/** The drawings of the games that look their prizes up. */
import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { useNames, useText } from "../text.ts";
import type { SamuraiSpin, Verification } from "../types.gen.ts";

interface Prize {
  multiplier: number;
  note?: string;
  marked?: boolean;
}

export function Prizes({ prizes, caption }: { prizes: Prize[]; caption: string }): VNode {
  const { number } = useFormat();
  return (
    <figure class="stack fair-drawing">
      <ol class={`fair-chips fair-prizes ${prizes.length > 20 ? "fair-many" : ""}`}>
        {prizes.map(({ multiplier, note, marked }, index) => (
          <li key={index} class={marked ? "drawn" : undefined}>
            {note && <small>{note}</small>} {number(multiplier, 2)}×
          </li>
        ))}
      </ol>
      <figcaption class="small">{caption}</figcaption>
    </figure>
  );
}

/** A shaft for each drill. Depths are on a scale of logarithms, since one can be a million. */
export function Drills({ multipliers }: { multipliers: number[] }): VNode {
  const { number } = useFormat();
  const deepest = Math.log(Math.max(10, ...multipliers));
  return (
    <ol class="fair-drills">
      {multipliers.map((multiplier, index) => (
        <li key={index} style={{ "--depth": Math.log(multiplier) / deepest }}>
          {number(multiplier, 2)}×
        </li>
      ))}
    </ol>
  );
}

const DARK = "#0e202c";
const LIGHT = "#213843";
const GREEN = "#24e700";

/** Turns are clockwise from the top. */
function point(turns: number, radius: number): [number, number] {
  const angle = 2 * Math.PI * turns;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

export function Dart({ bet }: { bet: Extract<Verification, { shape: "dart" }> }): VNode {
  const t = useText().drawing;
  const { number } = useFormat();
  const { sectors, radii } = bet.board;
  const [green, dark, light, ring] = radii;
  const edge = (index: number): string => point(index / sectors.length, ring).join(" ");
  const [x, y] = point(bet.rotation, bet.radius);
  return (
    <figure class="stack fair-drawing">
      <svg class="fair-darts" viewBox="-520 -520 1040 1040" aria-hidden="true">
        <circle r={500} fill={DARK} stroke={LIGHT} stroke-width={10} />
        {sectors.map((colour, index) => (
          <path
            key={index}
            d={`M0 0L${edge(index)}A${ring} ${ring} 0 0 1 ${edge(index + 1)}z`}
            fill={colour}
          />
        ))}
        <circle r={light} fill={LIGHT} />
        <circle r={dark} fill={DARK} />
        <circle r={green} fill={GREEN} />
        <circle cx={x} cy={y} r={16} fill="#fff" stroke="#000" stroke-width={6} />
      </svg>
      <figcaption class="small">
        {t.dart(number(360 * bet.rotation, 1), number(bet.radius, 1))}
      </figcaption>
    </figure>
  );
}

/** The cells of each reel. A special spin turns only the three inner ones. */
function reelsOf({ kind, symbols }: SamuraiSpin): string[][] {
  const left = [...symbols];
  return (kind === "special" ? [4, 4, 4] : [3, 4, 4, 4, 3]).map((cells) => left.splice(0, cells));
}

export function SamuraiSpins({ spins }: { spins: SamuraiSpin[] }): VNode {
  const t = useText().drawing;
  const names = useNames();
  return (
    <ol class="fair-spins">
      {spins.map((spin, index) => (
        <li key={index}>
          <p class="muted small">{`${index + 1}. ${t.spins[spin.kind]}`}</p>
          <div class="fair-reels">
            {reelsOf(spin).map((reel, place) => (
              <div key={place}>
                {reel.map((symbol, cell) => (
                  <span key={cell} data-symbol={symbol}>
                    {names.word(symbol)}
                  </span>
                ))}
              </div>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
