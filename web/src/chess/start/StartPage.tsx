import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link } from "../../shell/router.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { FileDrop } from "../../ui/FileDrop.tsx";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { AccountImport } from "../accounts/AccountImport.tsx";
import { api } from "../api.gen.ts";
import { BatchPanel } from "../BatchPanel.tsx";
import { batch } from "../batch.ts";
import { ownName } from "../review/Headline.tsx";
import { forgetFileScores, SettingsFields, useSettings } from "../Settings.tsx";
import { loadSetup } from "../setup.ts";
import { useText } from "../text.ts";
import { changeDraft, type Draft, draft, giveGames, source } from "./draft.ts";
import { GameList } from "./GameList.tsx";
import { interrupted, launch } from "./launch.ts";
import { PiecesField } from "./PiecesField.tsx";
import { pause } from "./pause.ts";
import { SelectionFields } from "./SelectionFields.tsx";
import { openPastedLink } from "./SharedPage.tsx";
import { thresholdsError } from "./Thresholds.tsx";

export function StartPage(): VNode {
  const t = useText();
  const now = draft.value;
  const { files, pieces, list } = source.value;
  const listing = useLoad(
    async (signal) => {
      if (files.length === 0) return undefined;
      const held = await api.listGames(list, now.selection, signal);
      if (held) return held;
      await pause(signal);
      return api.readGames(list, files, pieces, now.selection, signal);
    },
    [now],
  );
  const setup = useLoad(loadSetup, []);
  const settings = useSettings(setup.value);
  const isBusy = batch.value?.state === "running";
  const hasBadThresholds = thresholdsError.value !== undefined;
  const isAddress =
    typeof now.given === "string" && /^\s*\S*(lichess\.org|chess\.com)\/\S*\s*$/.test(now.given);
  const [chosenPlayer] = now.selection.players;
  const isLost = interrupted.value === "lost";
  const [isWaiting, setWaiting] = useState(false);
  const selected = listing.value?.selected ?? 0;

  function start(): void {
    const [player] = draft.value.selection.players;
    if (player) ownName.value = player.trim();
    scrollTo(0, 0);
    launch({ draft: draft.value, settings });
  }

  /** Fetched games are reviewed as soon as the engines are known. */
  function takeFetched(file: File, player?: string): void {
    if (player) ownName.value = player;
    forgetFileScores();
    giveGames([file]);
    setWaiting(true);
  }

  const canStart = !isBusy && setup.value !== undefined && !hasBadThresholds;
  useEffect(() => {
    if (!isWaiting || setup.loading) return;
    setWaiting(false);
    if (canStart) start();
  });

  return (
    <>
      {isLost && <Notice tone="warn">{t.batch.lost}</Notice>}
      <BatchPanel />
      <AccountImport isBusy={isBusy} onGames={takeFetched} />
      <Panel title={t.start.title}>
        <p class="muted">{t.start.purpose}</p>
        <GamesInput given={now.given} />
        {isAddress && <Notice>{t.start.isAddress}</Notice>}
        {files.length > 0 && !isAddress && (
          <>
            <PiecesField listing={listing.value} />
            <SelectionFields
              selection={now.selection}
              listing={listing.value}
              onChange={(selection) => changeDraft({ selection })}
            />
            {listing.value ? (
              <GameList listing={listing.value} hasFiles={files.length > 1} />
            ) : (
              <Pending {...listing} texts={t.errors} />
            )}
          </>
        )}
        <div class="row">
          <Button kind="primary" disabled={!canStart || selected === 0} onClick={start}>
            {t.start.review(selected)}
          </Button>
          {selected > 1 && chosenPlayer && (
            <a href={link("/chess/results", { player: chosenPlayer, games: "given" })}>
              {t.results.ofGiven}
            </a>
          )}
        </div>
      </Panel>
      <Panel title={t.start.analysis}>
        {setup.value ? <SettingsFields setup={setup.value} /> : <Pending {...setup} />}
      </Panel>
    </>
  );
}

function GamesInput({ given }: { given: Draft["given"] }): VNode {
  const t = useText().start;
  const names = typeof given === "string" ? [] : given.map(({ name }) => name);
  return (
    <div class="columns">
      <Field label={t.paste}>
        <textarea
          class="mono"
          rows={5}
          spellcheck={false}
          placeholder="1. e4 e5 2. Nf3 Nc6 …"
          value={typeof given === "string" ? given : ""}
          onInput={({ currentTarget: { value } }) => openPastedLink(value) || giveGames(value)}
        />
      </Field>
      <FileDrop
        multiple
        label={names.length > 3 ? t.files(names.length) : names.join(", ") || t.drop}
        onFiles={giveGames}
      />
    </div>
  );
}
