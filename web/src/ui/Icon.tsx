import type { VNode } from "preact";

/** Strokes on a 20 by 20 grid. */
const PATHS = {
  check: "m4 10.5 4 4 8-9",
  close: "m5 5 10 10M15 5 5 15",
  download: "M10 3v10m-4-4 4 4 4-4M4 17h12",
  flag: "M5 17V3.5h10L12.5 7l2.5 3.5H5",
  info: "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M10 9.5v4M10 6.5v.01",
  keyboard: "M2.5 5h15v10h-15zM6 8.5h.01M10 8.5h.01M14 8.5h.01M7 12h6",
  left: "m12.5 4-6 6 6 6",
  moon: "M16.5 12A7 7 0 0 1 8 3.5a7 7 0 1 0 8.5 8.5",
  pencil: "m3.5 16.5 1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  plus: "M10 4v12M4 10h12",
  redo: "m13 4 4 4-4 4m4-4H7.5a4 4 0 0 0 0 8H10",
  right: "m7.5 4 6 6-6 6",
  sun: "M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6M10 2v2m0 12v2M2 10h2m12 0h2M4.3 4.3l1.4 1.4m8.6 8.6 1.4 1.4m0-11.4-1.4 1.4m-8.6 8.6-1.4 1.4",
  trash: "M3.5 5.5h13M8 5.5V3h4v2.5m-6.5 0 .7 11.5h7.6l.7-11.5",
  undo: "M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H10",
  upload: "M10 13V3M6 7l4-4 4 4M4 17h12",
  warning: "M10 3 2.5 16.5h15zM10 8.5v3.5M10 14.3v.01",
};

export type IconName = keyof typeof PATHS;

/** A decoration: whatever it stands for must also be said in text. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
