import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Observable, useObservable } from "../../shell/observable.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { FileDrop } from "../../ui/FileDrop.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { FairError } from "../notices.tsx";
import { useAuditText } from "../text/audit.ts";
import type { NewAudit } from "../types.gen.ts";
import { Report } from "./Report.tsx";
import { type AuditState, archivesAmong, readList, runAudit } from "./run.ts";

/** Kept outside the view, so that a visit to another tab loses neither files nor seeds. */
const chosenFiles = new Observable<File[]>([]);
const typedLists = new Observable<NewAudit>({ seeds: "", hashes: "" });

export function AuditView(): VNode {
  const t = useAuditText();
  const files = useObservable(chosenFiles);
  const typed = useObservable(typedLists);
  const [lists, setLists] = useState(typed);
  const [skipped, setSkipped] = useState(0);
  const audit = useLoad<AuditState>(
    async (signal, show) => (files.length > 0 ? runAudit(files, lists, signal, show) : undefined),
    [files, lists],
  );

  const addFiles = (dropped: File[]): void => {
    const archives = archivesAmong(dropped);
    setSkipped(dropped.length - archives.length);
    setLists(typed);
    chosenFiles.set([...files, ...archives]);
  };
  const state = audit.error == null ? audit.value : undefined;
  return (
    <>
      <div class="columns fair-inputs">
        <Panel title={t.filesTitle}>
          <p class="muted">{t.filesGuide}</p>
          <FileDrop label={t.drop} accept=".json" multiple onFiles={addFiles} />
          {skipped > 0 && <Notice tone="warn">{t.skipped(skipped)}</Notice>}
          {files.length > 0 && (
            <div class="row spread">
              <p>{t.chosen(files.length)}</p>
              <Button icon="trash" onClick={() => chosenFiles.set([])}>
                {t.clear}
              </Button>
            </div>
          )}
        </Panel>
        <Panel title={t.seedsTitle}>
          <ListInput name="seeds" lists={typed} />
          <ListInput name="hashes" lists={typed} />
          <Button kind="primary" disabled={!files.length} onClick={() => setLists({ ...typed })}>
            {t.action}
          </Button>
        </Panel>
      </div>
      <FairError error={audit.error} reload={audit.reload} />
      {state?.stage === "reading" && (
        <Progress label={t.reading} fraction={state.filesRead / files.length} />
      )}
      {state?.stage === "done" && <Report key={state.path} {...state} reopen={audit.reload} />}
    </>
  );
}

function ListInput({ name, lists }: { name: keyof NewAudit; lists: NewAudit }): VNode {
  const t = useAuditText();
  const [error, setError] = useState<unknown>();
  const set = (text: string): void => typedLists.set({ ...lists, [name]: text });
  const append = (file: File): Promise<void> =>
    readList(file).then((text) => set(lists[name] ? `${lists[name]}\n${text}` : text), setError);
  return (
    <div class="stack fair-list">
      <Field label={t.lists[name].label} hint={t.lists[name].hint}>
        <textarea
          class="mono"
          rows={2}
          value={lists[name]}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => set(event.currentTarget.value)}
        />
      </Field>
      <label class="fair-file small">
        {t.lists[name].fromFile}
        <input
          class="visually-hidden"
          type="file"
          accept=".txt,.csv,.tsv"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) append(file);
            input.value = "";
          }}
        />
      </label>
      <FairError error={error} />
    </div>
  );
}
