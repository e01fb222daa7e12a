/** The archives of the audit. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFormat } from "../../shell/i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FileDrop } from "../../ui/FileDrop.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { type Column, Table } from "../../ui/Table.tsx";
import { useAuditText, useVerdictText } from "../text.ts";
import type { KeptFile } from "../types.gen.ts";
import type { Keeper } from "./kept.ts";

type OnFiles = (files: File[]) => void;

export function FirstDrop({ onFiles }: { onFiles: OnFiles }): VNode {
  const t = useAuditText();
  const { questions } = useVerdictText();
  return (
    <Panel title={t.firstTitle}>
      <p>{t.firstGuide}</p>
      <FileDrop label={t.drop} accept=".json" multiple onFiles={onFiles} />
      <ul class="fair-steps">
        {Object.values(questions).map((question) => (
          <li key={question}>{question}</li>
        ))}
      </ul>
      <p class="muted small">{t.privacy}</p>
    </Panel>
  );
}

export function Files(props: { files: KeptFile[]; keeper: Keeper; onFiles: OnFiles }): VNode {
  const { files, keeper, onFiles } = props;
  const t = useAuditText();
  const { number } = useFormat();
  const [isAsking, setAsking] = useState(false);
  const removal = ({ id, name }: KeptFile): VNode => (
    <Button
      kind="quiet"
      icon="trash"
      label={t.remove(name)}
      onClick={() => keeper.removeFile(id)}
    />
  );
  const columns: Column<KeptFile>[] = [
    { heading: t.file, cell: (file) => <span class="fair-name">{file.name}</span> },
    { heading: t.bets, numeric: true, cell: (file) => number(file.bets) },
    { heading: t.removal, numeric: true, cell: removal },
  ];
  const deletion = (
    <Button icon="trash" onClick={() => setAsking(true)}>
      {t.deleteAll}
    </Button>
  );
  return (
    <Panel title={t.filesTitle} actions={deletion}>
      <div class="columns fair-scroll fair-short">
        <Table label={t.filesTitle} rows={files} columns={columns} />
        <FileDrop label={t.drop} accept=".json" multiple onFiles={onFiles} />
      </div>
      {isAsking && (
        <Dialog title={t.deleteAll} onClose={() => setAsking(false)}>
          <p>{t.deleteWarning}</p>
          <Button kind="danger" onClick={keeper.deleteAll}>
            {t.deleteNow}
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}
