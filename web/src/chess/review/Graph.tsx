import type { VNode } from "preact";
import { useText } from "../text.ts";
import type { Model, MoveReview } from "../types.gen.ts";
import { labelOf } from "./MoveCard.tsx";

const TICKS = 5;

interface Props {
  moves: MoveReview[];
  model: Model;
  current: number;
  onPick: (ply: number) => void;
}

/** White's chance of winning, move by move. The move list does the same job for the keyboard. */
export function Graph({ moves, model, current, onPick }: Props): VNode {
  const t = useText().study;
  const across = (ply: number): string => `${(100 * ply) / moves.length}%`;
  const points = moves.flatMap((move) =>
    move.judgement ? [{ move, down: 100 * (1 - move.judgement.white_chance) }] : [],
  );
  const outline = points.map(({ move, down }) => `${move.ply},${down}`).join(" ");
  const [first, last] = [points[0]?.down ?? 50, points.at(-1)?.move.ply ?? 0];
  const every = 5 * Math.ceil(moves.length / 2 / TICKS / 5);
  const ticks = moves.filter(
    ({ ply, side, number }) =>
      side === "white" && Number.parseInt(number, 10) % every === 0 && ply < 0.97 * moves.length,
  );
  const pick = (event: PointerEvent & { currentTarget: Element }): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onPick(Math.round(((event.clientX - left) / width) * moves.length));
  };
  return (
    <svg class="chess-graph" role="img" onPointerUp={pick}>
      <title>{t.graph}</title>
      <svg viewBox={`0 0 ${moves.length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <rect class="chess-black" width={moves.length} height="100" />
        <polygon class="chess-white" points={`0,100 0,${first} ${outline} ${last},100`} />
      </svg>
      <line class="chess-level" x2="100%" y1="50%" y2="50%" />
      <line class="chess-now" x1={across(current)} x2={across(current)} y2="100%" />
      {points.map(({ move, down }) => {
        const isGrave = ["mistake", "blunder"].includes(labelOf(move, model) ?? "");
        return isGrave && <circle key={move.ply} cx={across(move.ply)} cy={`${down}%`} r="3" />;
      })}
      {ticks.map(({ ply, number }) => (
        <text key={ply} x={across(ply)} y="100%" dy="12">
          {Number.parseInt(number, 10)}
        </text>
      ))}
    </svg>
  );
}
