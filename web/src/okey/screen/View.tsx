import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture } from "./picture.ts";
import type { Cut, Rect } from "./types.gen.ts";

interface Props {
  /** Asked at the moment of drawing, since a shared frame does not keep. */
  picture: () => Picture | undefined;
  cut: Cut;
  label: string;
  /** Lies over the picture; see `over`. */
  children?: ComponentChildren;
}

/** A part of a picture, drawn anew whenever this is rendered. */
export function View({ picture, cut, label, children }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x, y, width, height } = cut;
  useLayoutEffect(() => {
    const source = picture()?.source;
    const pen = canvas.current?.getContext("2d");
    if (source) pen?.drawImage(source, x, y, width, height, 0, 0, width, height);
  });
  return (
    <div class="screen-view">
      <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />
      {children}
    </div>
  );
}

/** The style that lays an element over `rect` in a view of `cut`. */
export function over(cut: Cut, rect: Rect): Record<string, string> {
  return {
    left: `${(100 * (rect.x - cut.x)) / cut.width}%`,
    top: `${(100 * (rect.y - cut.y)) / cut.height}%`,
    width: `${(100 * rect.width) / cut.width}%`,
    height: `${(100 * rect.height) / cut.height}%`,
  };
}

/** The smallest rectangle around some slots, with a margin of so many of their widths. */
export function around(slots: Rect[], widths: number): Rect | undefined {
  if (!slots[0]) return undefined;
  const margin = widths * slots[0].width;
  const x = Math.min(...slots.map((slot) => slot.x)) - margin;
  const y = Math.min(...slots.map((slot) => slot.y)) - margin;
  const right = Math.max(...slots.map((slot) => slot.x + slot.width)) + margin;
  const bottom = Math.max(...slots.map((slot) => slot.y + slot.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}
