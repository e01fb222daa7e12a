import type { ComponentChildren, VNode } from "preact";

export interface Column<Row> {
  heading: string;
  cell: (row: Row, index: number) => ComponentChildren;
  numeric?: boolean;
  /** Left out of a narrow window. */
  wideOnly?: boolean;
}

interface Props<Row> {
  /** Names the table for screen readers. */
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
}

export function Table<Row>({ label, columns, rows }: Props<Row>): VNode {
  const classOf = ({ numeric, wideOnly }: Column<Row>): string =>
    `${numeric ? "numeric" : ""} ${wideOnly ? "wide-only" : ""}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.heading} scope="col" class={classOf(column)}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map((column) => (
                <td key={column.heading} class={classOf(column)}>
                  {column.cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
