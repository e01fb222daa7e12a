/** What is wrong with a thresholds file. */
import type { ThresholdsCause } from "../../shell/types.gen.ts";

export function en(cause: ThresholdsCause): string {
  switch (cause.kind) {
    case "syntax":
      return "a line is neither a known heading such as [cp50] nor a setting such as mistake = 50.";
    case "best":
      return 'best must be "top-move" or a whole number up to 1000, such as 10.';
    case "out_of_range":
      return `under [${cause.table}], ${cause.key} must be a number from 0 up.`;
    case "out_of_order":
      return `under [${cause.table}], ${cause.key} must not be below ${cause.milder}.`;
  }
}

export function tr(cause: ThresholdsCause): string {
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
