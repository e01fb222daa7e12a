/** Prints what the benchmarks found, as the two tables of `docs/dev/figures.md`. */
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

export interface Aim {
  figure: string;
  measured: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

export type Finding = { work: string; cost: Cost } | { aim: Aim };

const COLUMNS = {
  command: "Command line",
  program: "Program's page",
  site: "Site",
  phone: "Phone",
};

const rounded = (value: number): string =>
  value >= 100 ? Math.round(value).toLocaleString("en") : String(Number(value.toPrecision(2)));

const cell = (cost: Cost | undefined): string =>
  cost ? [cost.seconds, cost.cpuSeconds, cost.megabytes].map(rounded).join(" / ") : "";

function aimRow({ figure, measured, unit, atMost, atLeast }: Aim): string[] {
  const isMet = measured <= (atMost ?? measured) && measured >= (atLeast ?? measured);
  const goal = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  return [figure, `${Number(measured.toPrecision(3))} ${unit}`, goal, isMet ? "met" : "**missed**"];
}

function markdown(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line), ""].join("\n");
}

export default class Tables implements Reporter {
  readonly #costs = new Map<string, Record<string, Cost>>();
  readonly #aims: Aim[] = [];

  onTestEnd(test: TestCase, { annotations }: TestResult): void {
    const column = test.parent.project()?.name ?? "";
    for (const { description = "" } of annotations.filter(({ type }) => type === "finding")) {
      const found: Finding = JSON.parse(description);
      if ("aim" in found) this.#aims.push(found.aim);
      else this.#costs.set(found.work, { ...this.#costs.get(found.work), [column]: found.cost });
    }
  }

  onEnd(): void {
    const order = new Intl.Collator("en", { numeric: true });
    const key = (work: string): string => work.replaceAll(",", "");
    const rows = [...this.#costs]
      .toSorted(([one], [other]) => order.compare(key(one), key(other)))
      .map(([work, costs]) => [work, ...Object.keys(COLUMNS).map((column) => cell(costs[column]))]);
    console.log(markdown(["Work", ...Object.values(COLUMNS)], rows));
    const aims = this.#aims.toSorted((one, other) => order.compare(one.figure, other.figure));
    console.log(markdown(["Figure", "Measured", "Aim", "Verdict"], aims.map(aimRow)));
  }
}
