import type { ThresholdsCause } from "../../../shell/types.gen.ts";

export function thresholdsFault(cause: ThresholdsCause): string {
  switch (cause.kind) {
    case "syntax":
      return "satırlardan biri ne [cp50] gibi bilinen bir başlık ne de mistake = 50 gibi bir ayar.";
    case "best":
      return 'best ya "top-move" ya da en çok 1000 olan bir tam sayı (örneğin 10) olmalı.';
    case "out_of_range":
      return `[${cause.table}] altındaki ${cause.key} sıfır ya da daha büyük bir sayı olmalı.`;
    case "out_of_order":
      return `[${cause.table}] altındaki ${cause.key}, ${cause.milder} değerinden küçük olamaz.`;
  }
}
