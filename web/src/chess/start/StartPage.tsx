import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Observable, useObservable } from "../../shell/observable.ts";
import { link, navigate } from "../../shell/router.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { Checkbox, Field } from "../../ui/Field.tsx";
import { FileDrop } from "../../ui/FileDrop.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { api } from "../api.ts";
import { BatchPanel } from "../BatchPanel.tsx";
import { batch, runBatch } from "../batch.ts";
import { SettingsFields, useSettings } from "../Settings.tsx";
import { useText } from "../text/index.ts";
import type { Reading, Selection } from "../types.gen.ts";
import { GameList, SelectionFields } from "./GameList.tsx";

const ALL_GAMES: Selection = { players: [], since: null, until: null, games: [], last: null };
/** Typing must pause this long before the games are listed again. */
const PAUSE_MS = 250;

/** A chosen file or pasted text. It is still there when the player comes back from a review. */
const input = new Observable<File | string>("");

export function StartPage(): VNode {
  const t = useText();
  const given = useObservable(input);
  const [isTurkish, setTurkish] = useState(false);
  const [selection, setSelection] = useState(ALL_GAMES);
  const file = useMemo(() => asFile(given), [given]);
  const reading: Reading = {
    name: file?.name ?? "",
    files: [],
    pieces: isTurkish ? "tr" : "en",
    selection,
  };
  const listing = useLoad(
    async (signal) => {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      return file && api.list(file, reading, signal);
    },
    [file, isTurkish, selection],
  );
  const setup = useLoad(api.setup, []);
  const settings = useSettings(setup.value);
  const isBusy = useObservable(batch)?.state === "running";
  const isShown = useIsShown();

  const give = (next: File | string): void => {
    input.set(next);
    setSelection(ALL_GAMES);
  };
  const start = async (): Promise<void> => {
    if (!file) return;
    scrollTo(0, 0);
    const { state, reviewed, skippedCount } = await runBatch(api.review(file, reading, settings));
    const isOnlyGame = state === "done" && reviewed.length === 1 && skippedCount === 0;
    if (isOnlyGame && isShown.current) {
      batch.set(undefined);
      navigate(link(`/chess/review/${reviewed[0]?.id}`));
    }
  };
  const selected = listing.value?.selected ?? 0;
  const isChoosing = selected > 1 || selection !== ALL_GAMES;
  return (
    <>
      <BatchPanel />
      <Panel title={t.start.games}>
        <p class="muted">{t.start.purpose}</p>
        <div class="columns">
          <Field label={t.start.paste}>
            <textarea
              class="mono"
              rows={6}
              spellcheck={false}
              placeholder="1. e4 e5 2. Nf3 Nc6 …"
              value={typeof given === "string" ? given : ""}
              onInput={(event) => give(event.currentTarget.value)}
            />
          </Field>
          <FileDrop
            label={typeof given === "string" ? t.start.drop : given.name}
            onFiles={([chosen]) => chosen && give(chosen)}
          />
        </div>
        <Checkbox label={t.start.turkish} checked={isTurkish} onChange={setTurkish} />
        {isChoosing && (
          <SelectionFields
            selection={selection}
            players={listing.value?.players ?? []}
            onChange={setSelection}
          />
        )}
        {file &&
          (listing.value ? (
            <GameList listing={listing.value} />
          ) : (
            <Pending {...listing} texts={t.errors} />
          ))}
      </Panel>
      <Panel title={t.start.analysis}>
        {setup.value ? <SettingsFields setup={setup.value} /> : <Pending {...setup} />}
        <div>
          <Button
            kind="primary"
            disabled={isBusy || selected === 0 || !setup.value}
            onClick={start}
          >
            {t.start.review(selected)}
          </Button>
        </div>
      </Panel>
    </>
  );
}

function asFile(given: File | string): File | undefined {
  if (typeof given !== "string") return given;
  return given.trim() === "" ? undefined : new File([given], "pasted.pgn");
}

function useIsShown(): { current: boolean } {
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return isShown;
}
