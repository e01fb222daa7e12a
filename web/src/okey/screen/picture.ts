import type { Cut, Rect } from "./types.gen.ts";

/** Something to draw from: a frame of the shared window, or a screenshot. */
export interface Picture {
  source: CanvasImageSource;
  width: number;
  height: number;
}

/** The most pixels that are looked at: a 4K screen. Larger screenshots are scaled down. */
export const LARGEST = { width: 3840, height: 2160 };
const MAX_FILE_PIXELS = 40_000_000;
const MAX_FILE_BYTES = 200_000_000;

/** Decodes a screenshot, or says why not. */
export async function decode(file: Blob): Promise<Picture | "huge" | "broken"> {
  if (file.size > MAX_FILE_BYTES) return "huge";
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return "broken";
  const { width, height } = bitmap;
  const picture =
    width * height > MAX_FILE_PIXELS ? "huge" : copy({ source: bitmap, width, height });
  bitmap.close();
  return picture;
}

/** A picture that stays as it is, of no more than the largest size. */
export function copy({ source, width, height }: Picture): Picture & { source: OffscreenCanvas } {
  const zoom = Math.min(1, Math.sqrt((LARGEST.width * LARGEST.height) / (width * height)));
  const canvas = new OffscreenCanvas(Math.ceil(width * zoom), Math.ceil(height * zoom));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen?.drawImage(source, 0, 0, canvas.width, canvas.height);
  return { source: canvas, width: canvas.width, height: canvas.height };
}

/** The whole pixels of `area` that are in the picture, or all of it if there are none. */
export function cutOf({ width, height }: Picture, area?: Rect | null): Cut {
  const whole = { x: 0, y: 0, width, height };
  if (!area) return whole;
  const x = Math.max(0, Math.floor(area.x));
  const y = Math.max(0, Math.floor(area.y));
  const right = Math.min(width, Math.ceil(area.x + area.width));
  const bottom = Math.min(height, Math.ceil(area.y + area.height));
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : whole;
}

let scratch: OffscreenCanvas | undefined;

/** Rows of red, green, blue and alpha bytes. */
export function pixels({ source }: Picture, { x, y, width, height }: Cut): Uint8ClampedArray {
  if (scratch?.width !== width || scratch.height !== height)
    scratch = new OffscreenCanvas(width, height);
  const pen = scratch.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("the browser gave no canvas");
  pen.clearRect(0, 0, width, height);
  pen.drawImage(source, x, y, width, height, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height).data;
}
