import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { Chest } from "../cards/Chest.tsx";
import type { Chances } from "../types.gen.ts";
import { chanceText } from "./chances.ts";

/** Each chest's chance, on one line that keeps its place while there are none. */
export function ChanceLine({ chances, exact }: { chances?: Chances; exact?: boolean }): VNode {
  const format = useFormat();
  return (
    <p class="chance-line" data-testid="chances">
      {Object.entries(chances ?? {}).map(([name, chance]) => (
        <span key={name}>
          <Chest name={name} /> {!exact && "≈"}
          <b>{chanceText(chance, format)}</b>
        </span>
      ))}
    </p>
  );
}
