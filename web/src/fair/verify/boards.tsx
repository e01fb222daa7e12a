/** Boards and paths. Each is a picture for the eye, with the same facts in a caption. */
import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { useText } from "../text.ts";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

interface Tile {
  text: string | number;
  drawn: boolean;
  selected?: boolean;
}

interface BoardProps {
  kind: "mines" | "keno" | "tower";
  columns: number;
  tiles: Tile[];
  caption: string;
}

function Board({ kind, columns, tiles, caption }: BoardProps): VNode {
  const selection = useText().drawing.selection;
  return (
    <figure class="stack fair-drawing">
      <div class={`fair-board fair-${kind}`} style={{ "--columns": columns }} aria-hidden="true">
        {tiles.map(({ text, drawn, selected }, index) => (
          <span key={index} class={`${drawn ? "drawn" : ""} ${selected ? "selected" : ""}`}>
            {text}
          </span>
        ))}
      </div>
      <figcaption class="small">
        {caption} {tiles.some((tile) => tile.selected) && selection}
      </figcaption>
    </figure>
  );
}

export function MinesBoard({ mines, opened }: { mines: number[]; opened: number[] }): VNode {
  const tiles = upTo(25).map((tile) => {
    const drawn = mines.includes(tile);
    return { text: drawn ? "✹" : tile, drawn, selected: opened.includes(tile) };
  });
  const caption = useText().drawing.mines(mines.join(", "));
  return <Board kind="mines" columns={5} tiles={tiles} caption={caption} />;
}

export function KenoBoard({ drawn, selected }: { drawn: number[]; selected: number[] }): VNode {
  const tiles = upTo(40)
    .map((index) => index + 1)
    .map((text) => ({ text, drawn: drawn.includes(text), selected: selected.includes(text) }));
  const caption = useText().drawing.keno(drawn.join(", "));
  return <Board kind="keno" columns={8} tiles={tiles} caption={caption} />;
}

export function Tower({ levels, width }: { levels: number[][]; width: number }): VNode {
  const tiles = [...levels].reverse().flatMap((filled) =>
    upTo(width).map((tile) => {
      const drawn = filled.includes(tile);
      return { text: drawn ? "●" : "", drawn };
    }),
  );
  const caption = useText().drawing.levels(levels.map((level) => level.join(" ")).join(", "));
  return <Board kind="tower" columns={width} tiles={tiles} caption={caption} />;
}

/** The distance between pins, in the picture's own units. */
const PITCH = 30;

interface PathProps {
  path: string;
  bucket: number;
  /** Empty if the risk is unknown; the buckets then show their numbers. */
  payouts: number[];
}

export function PlinkoPath({ path, bucket, payouts }: PathProps): VNode {
  const caption = useText().drawing.plinko(path, bucket);
  const format = useFormat();
  const rows = path.length;
  const x = (row: number, pin: number): number => (pin + (rows - row + 1) / 2) * PITCH;
  const y = (row: number): number => (row + 0.4) * PITCH * 0.8;
  const pinsHit = upTo(rows + 1).map((row) => path.slice(0, row).replaceAll("L", "").length);
  const label = (index: number): string => {
    const payout = payouts[index];
    if (payout === undefined) return String(index);
    return Number.isInteger(payout) ? String(payout) : format.number(payout, 1);
  };
  return (
    <figure class="stack fair-drawing">
      <svg
        class="fair-plinko"
        viewBox={`0 0 ${(rows + 1) * PITCH} ${y(rows + 1)}`}
        aria-hidden="true"
      >
        <polyline points={pinsHit.map((pin, row) => `${x(row, pin)},${y(row)}`).join(" ")} />
        {upTo(rows).flatMap((row) =>
          upTo(row + 1).map((pin) => (
            <circle key={`${row} ${pin}`} cx={x(row, pin)} cy={y(row)} r={2.5} />
          )),
        )}
        {upTo(rows + 1).map((index) => (
          <g key={index} class={index === bucket ? "drawn" : undefined}>
            <rect x={x(rows, index) - 14} y={y(rows)} width={28} height={20} rx={4} />
            <text x={x(rows, index)} y={y(rows) + 14}>
              {label(index)}
            </text>
          </g>
        ))}
      </svg>
      <figcaption class="small">{caption}</figcaption>
    </figure>
  );
}
