import type { VNode } from "preact";
import { Button } from "../../ui/Button.tsx";
import { AmountInput } from "../AmountInput.tsx";
import { useCardText, useRulesText } from "../text.ts";

/** A chest as it is typed. */
export interface ChestRow {
  name: string;
  from: string;
  price: string;
}

/** These names have a colour and a translation, so they stay as they are. */
const METALS = ["bronze", "silver", "gold"];

interface Props {
  chests: ChestRow[];
  onChange: (chests: ChestRow[]) => void;
}

export function ChestRows({ chests, onChange }: Props): VNode {
  const t = useRulesText();
  const names = useCardText();
  const change = (at: number, row: ChestRow): void => onChange(chests.with(at, row));
  const unshown = (shown: string): string =>
    METALS.find((metal) => names.chest(metal) === shown) ?? shown;
  return (
    <>
      <div class="chest-rows">
        <b>{t.chest}</b>
        <b>{t.from}</b>
        <b>{t.price}</b>
        <span />
        {chests.map((row, at) => (
          <div key={at}>
            <input
              aria-label={t.ofChest(t.chest, at + 1)}
              required
              maxLength={48}
              value={names.chest(row.name)}
              onInput={(event) => change(at, { ...row, name: unshown(event.currentTarget.value) })}
            />
            <input
              aria-label={t.ofChest(t.from, at + 1)}
              type="number"
              required
              min={0}
              max={999_999_999}
              value={row.from}
              onInput={(event) => change(at, { ...row, from: event.currentTarget.value })}
            />
            <AmountInput
              label={t.ofChest(t.price, at + 1)}
              value={row.price}
              onChange={(price) => change(at, { ...row, price })}
            />
            <Button
              kind="quiet"
              icon="trash"
              label={t.ofChest(t.removeChest, at + 1)}
              disabled={chests.length === 1}
              onClick={() => onChange(chests.toSpliced(at, 1))}
            />
          </div>
        ))}
      </div>
      <div class="row">
        <Button
          icon="plus"
          onClick={() => onChange([...chests, { name: "", from: "", price: "" }])}
        >
          {t.addChest}
        </Button>
        <span class="muted small">{t.priceHint}</span>
      </div>
    </>
  );
}
