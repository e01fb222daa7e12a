import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field } from "../../ui/Field.tsx";
import { ErrorNotice } from "../../ui/Notice.tsx";
import { Grid, placeIn } from "../cards/Grid.tsx";
import { useErrorTexts } from "../errors.ts";
import type { TableView } from "../types.gen.ts";
import { toggled } from "./keys.ts";
import { useText } from "./text.ts";
import { useDialogKeys } from "./useKeys.ts";
import type { TableControl } from "./useTable.ts";

interface Props {
  table: TableView;
  control: TableControl;
  onClose: () => void;
}

/** Takes the gone cards and the score of a game that began without the assistant. */
export function JoinDialog({ table, control, onClose }: Props): VNode {
  const t = useText().join;
  const [openedOn] = useState(table);
  const [gone, setGone] = useState(table.start.gone);
  const [score, setScore] = useState(String(table.start.score));
  useEffect(() => {
    if (table !== openedOn) onClose();
  }, [table]);

  const { hand } = table.position;
  useDialogKeys((intent) => {
    if (intent.kind === "card" && !hand.includes(intent.card))
      setGone((marked) => toggled(marked, intent.card));
  });
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p class="muted small">{t.help}</p>
      <Grid
        placeOf={placeIn({ hand, gone })}
        canPick={(card) => !hand.includes(card)}
        onPick={(card) => setGone(toggled(gone, card))}
      />
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          control.desk.edit({ kind: "join", gone, score: Number(score) });
        }}
      >
        <Field label={t.score}>
          <input
            type="number"
            required
            min={0}
            max={99_999}
            value={score}
            onInput={(event) => setScore(event.currentTarget.value)}
          />
        </Field>
        <ErrorNotice error={control.error} texts={useErrorTexts()} />
        <Button kind="primary" submit>
          {t.submit(gone.length)}
        </Button>
      </form>
    </Dialog>
  );
}
