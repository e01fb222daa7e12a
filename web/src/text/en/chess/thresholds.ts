/** What is wrong with a thresholds file. */
import type { ThresholdsCause } from "../../../shell/types.gen.ts";

export function thresholdsFault(cause: ThresholdsCause): string {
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
