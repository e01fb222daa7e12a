/** The fields that choose among the games of the files. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { useText } from "../text.ts";
import type { Listing, Selection } from "../types.gen.ts";
import { isNarrowed } from "./draft.ts";

const PLAYER_LIST = "chess-file-players";
const MAX_OFFERED = 5;

interface Props {
  selection: Selection;
  /** There is none while the games are being listed again. */
  listing: Listing | undefined;
  onChange: (selection: Selection) => void;
}

export function SelectionFields({ selection, listing, onChange }: Props): VNode | null {
  const t = useText().start;
  // Fields that vanished between two listings would lose the focus.
  const latest = useRef(listing);
  latest.current = listing ?? latest.current;
  const { selected = 0, unselected = 0, players = [] } = latest.current ?? {};
  if (selected + unselected <= 1 && !isNarrowed(selection)) return null;

  function choosePlayer(name: string): void {
    onChange({ ...selection, players: name.trim() ? [name] : [] });
  }

  const isUnknown = listing?.selected === 0 && selection.players.length > 0;
  const offered = players.filter((name) => name !== selection.players[0]).slice(0, MAX_OFFERED);
  return (
    <>
      <div class="columns chess-fields">
        <Field label={t.player}>
          <input
            list={PLAYER_LIST}
            value={selection.players[0] ?? ""}
            onInput={(event) => choosePlayer(event.currentTarget.value)}
          />
        </Field>
        {(["since", "until"] as const).map((end) => (
          <Field key={end} label={t[end]}>
            <input
              type="date"
              max="9999-12-31"
              value={selection[end] ?? ""}
              onChange={(event) =>
                onChange({ ...selection, [end]: event.currentTarget.value || null })
              }
            />
          </Field>
        ))}
        <LastField value={selection.last} onChange={(last) => onChange({ ...selection, last })} />
        <datalist id={PLAYER_LIST}>
          {players.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      {isUnknown && offered.length > 0 && (
        <div class="row">
          <span class="muted small">{t.didYouMean}</span>
          {offered.map((name) => (
            <Button key={name} onClick={() => choosePlayer(name)}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** What is no count selects no game, and says so. */
function LastField(props: {
  value: number | null;
  onChange: (last: number | null) => void;
}): VNode {
  const t = useText().start;
  const typed = useRef("");
  if (readCount(typed.current) !== props.value) typed.current = String(props.value ?? "");
  const isWrong = props.value === 0;
  return (
    <Field label={t.last} hint={isWrong && <span role="alert">{t.notACount}</span>}>
      <input
        inputMode="numeric"
        aria-invalid={isWrong}
        value={typed.current}
        onInput={(event) => {
          typed.current = event.currentTarget.value;
          props.onChange(readCount(typed.current));
        }}
      />
    </Field>
  );
}

function readCount(text: string): number | null {
  if (text.trim() === "") return null;
  return /^\d{1,9}$/.test(text.trim()) ? Number(text) : 0;
}
