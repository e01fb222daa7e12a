import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Checkbox, Field } from "../../ui/Field.tsx";
import { ErrorNotice } from "../../ui/Notice.tsx";
import { AmountInput } from "../AmountInput.tsx";
import { readAmount, writeAmount } from "../amount.ts";
import { api } from "../api.ts";
import { useCardText } from "../cards/text.ts";
import { useErrorTexts } from "../errors.ts";
import type { Tonight } from "../types.gen.ts";
import { useText } from "./text.ts";

interface Props {
  tonight: Tonight;
  onSaved: () => void;
  onClose: () => void;
}

function written(amount: number | null): string {
  return amount === null ? "" : writeAmount(amount);
}

export function PricesDialog({ tonight, onSaved, onClose }: Props): VNode {
  const t = useText().form;
  const names = useCardText();
  const { priced, market } = tonight;
  const [chests, setChests] = useState(priced.map(({ price }) => written(price)));
  const [gameCost, setGameCost] = useState(written(market.game_cost));
  const [setPrice, setSetPrice] = useState(written(market.set_price));
  const [setsHeld, setSetsHeld] = useState(String(market.sets_held));
  const [advise, setAdvise] = useState(tonight.advised_by_prices);
  const [error, setError] = useState<unknown>();

  function save(): void {
    api
      .savePrices({
        chests: priced.map(({ name }, at) => [name, readAmount(chests[at] ?? "") ?? 0]),
        market: {
          game_cost: readAmount(gameCost) ?? 0,
          set_price: readAmount(setPrice) ?? null,
          sets_held: Number(setsHeld),
        },
        advise,
      })
      .then(onSaved, setError);
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <p class="muted small">{t.hint}</p>
        <div class="columns price-fields">
          {priced.map(({ name }, at) => (
            <Field key={name} label={names.chest(name)}>
              <AmountInput
                value={chests[at] ?? ""}
                onChange={(text) => setChests(chests.with(at, text))}
              />
            </Field>
          ))}
        </div>
        <div class="columns price-fields">
          <Field label={t.gameCost}>
            <AmountInput value={gameCost} onChange={setGameCost} />
          </Field>
          <Field label={t.setPrice}>
            <AmountInput optional value={setPrice} onChange={setSetPrice} />
          </Field>
          <Field label={t.setsHeld}>
            <input
              type="number"
              required
              min={1}
              max={1_000_000}
              value={setsHeld}
              onInput={(event) => setSetsHeld(event.currentTarget.value)}
            />
          </Field>
        </div>
        <div>
          <Checkbox label={t.advise} checked={advise} onChange={setAdvise} />
          <p class="muted small">{t.adviseHint}</p>
        </div>
        <ErrorNotice error={error} texts={useErrorTexts()} />
        <Button kind="primary" submit>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}
