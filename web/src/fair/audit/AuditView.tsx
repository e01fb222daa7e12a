import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { FairError } from "../notices.tsx";
import { useAuditText } from "../text.ts";
import "./audit.css";
import { Details } from "./Details.tsx";
import { Files, FirstDrop } from "./Files.tsx";
import { archivesAmong, type OpenAudit, useAudit, useKeeper } from "./kept.ts";
import { Seeds } from "./Seeds.tsx";
import { Verdict } from "./Verdict.tsx";

export function AuditView(): VNode {
  const t = useAuditText();
  const keeper = useKeeper();
  const { kept, adding } = keeper;
  const [skipped, setSkipped] = useState(0);
  const [isTyping, setTyping] = useState(false);
  const [stoppedAt, setStoppedAt] = useState<object>();
  const isStopped = kept !== undefined && stoppedAt === kept;
  const audit = useAudit(kept, !isStopped);

  // The last report stays, marked as stale, so that the page does not jump at every paste.
  const last = useRef<OpenAudit>(undefined);
  const fresh = audit.value && "whole" in audit.value ? audit.value : undefined;
  const hasFiles = kept !== undefined && kept.files.length > 0;
  last.current = hasFiles ? (fresh ?? last.current) : undefined;
  const report = last.current;
  const isStale = !fresh || isTyping || adding !== undefined;

  const addFiles = (dropped: File[]): void => {
    const archives = archivesAmong(dropped);
    setSkipped(dropped.length - archives.length);
    keeper.addFiles(archives);
  };
  const reading = audit.value && "fraction" in audit.value ? audit.value.fraction : undefined;
  const isWorking = adding !== undefined || (hasFiles && audit.loading && !isStopped);
  const stop = (): void => (adding === undefined ? setStoppedAt(kept) : keeper.stopAdding());
  const progress = isWorking && (
    <div class="fair-working">
      <Progress label={report ? t.rechecking : t.reading} fraction={adding ?? reading} />
      <Button onClick={stop}>{t.stop}</Button>
    </div>
  );
  return (
    <>
      <FairError error={keeper.error} reload={keeper.reload} />
      <FairError error={audit.error} reload={audit.reload} />
      {skipped > 0 && <Notice tone="warn">{t.skipped(skipped)}</Notice>}
      {isStopped && (
        <Notice tone="warn">
          <div class="row spread">
            <p>{t.stopped}</p>
            <Button onClick={() => setStoppedAt(undefined)}>{t.resume}</Button>
          </div>
        </Notice>
      )}
      {kept && !hasFiles && !isWorking && <FirstDrop onFiles={addFiles} />}
      {!report && progress}
      {kept && report && (
        <div class="fair-split fair-answers">
          <Verdict {...report} isStale={isStale} reopen={audit.reload}>
            {progress}
          </Verdict>
          <Seeds
            lists={kept.lists}
            summary={report.whole}
            onTyping={setTyping}
            onChange={keeper.saveLists}
          />
        </div>
      )}
      {kept && hasFiles && <Files files={kept.files} keeper={keeper} onFiles={addFiles} />}
      {report && (
        <div class="stack fair-details" inert={isStale} hidden={!fresh && !isWorking}>
          <Details {...report} reopen={audit.reload} />
        </div>
      )}
    </>
  );
}
