import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { link, navigate } from "../../shell/router.ts";
import { saveFile } from "../../shell/saveFile.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ErrorNotice, Pending } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { api, type ExportFormat } from "../api.ts";
import { ChessStamp, ModelChoice } from "../controls.tsx";
import { useText } from "../text/index.ts";
import type { Model, Report } from "../types.gen.ts";
import { DepthPanel, EnginesPanel, ModelsPanel } from "./Differences.tsx";
import { AccuracyPanel, NotesPanel, PhasesPanel } from "./Figures.tsx";
import { type Focus, Study } from "./Study.tsx";

const EXPORTS: [ExportFormat, ending: string][] = [
  ["pgn", ".pgn"],
  ["json", ".json"],
  ["csv", ".csv"],
  ["csv-moves", "-moves.csv"],
];

export function ReviewPage({ id }: { id: number }): VNode {
  const report = useLoad((signal) => api.report(id, signal), [id]);
  return report.value ? <Review id={id} report={report.value} /> : <Pending {...report} />;
}

function Review({ id, report }: { id: number; report: Report }): VNode {
  const t = useText();
  const [model, setModel] = useState<Model>("lichess");
  const [focus, setFocus] = useState<Focus>({ ply: report.lessons[0]?.ply ?? 1, isRetry: true });
  const onPick = (ply: number): void => {
    setFocus({ ply, isRetry: false });
    scrollTo(0, 0);
  };
  const shared = { report, model, onPick };
  return (
    <>
      <div class="row spread">
        <div>
          <h2 class="chess-name">
            {report.white} – {report.black}
          </h2>
          <p class="muted">{[report.result, report.date].filter(Boolean).join(" · ")}</p>
        </div>
        <ModelChoice value={model} onChange={setModel} />
      </div>
      <Study id={id} report={report} model={model} focus={focus} onFocus={setFocus} />
      <div class="columns chess-halves">
        <AccuracyPanel report={report} />
        <div class="stack">
          <NotesPanel report={report} />
          <PhasesPanel report={report} model={model} />
        </div>
      </div>
      <div class="columns chess-halves">
        <ModelsPanel report={report} onPick={onPick} />
        <DepthPanel {...shared} />
      </div>
      {report.comparisons.map((other, index) => (
        <EnginesPanel key={index} {...shared} other={other} />
      ))}
      <Panel title={t.method.title}>
        <ChessStamp method={report.models[model].method} />
        <p class="muted small">{t.formulas[model]}</p>
        <Actions id={id} />
      </Panel>
    </>
  );
}

function Actions({ id }: { id: number }): VNode {
  const t = useText().method;
  const [error, setError] = useState<unknown>();
  const [isAsking, setAsking] = useState(false);
  const save = (format: ExportFormat, ending: string): Promise<void> =>
    api.export(id, format).then((file) => saveFile(`hakem-review-${id}${ending}`, file), setError);
  const forget = (): void => {
    setAsking(false);
    api.forget(id).then(() => navigate(link("/chess/history"), { replace: true }), setError);
  };
  return (
    <>
      <div class="row">
        {EXPORTS.map(([format, ending]) => (
          <Button key={format} icon="download" onClick={() => save(format, ending)}>
            {t.exports[format]}
          </Button>
        ))}
        <Button kind="danger" icon="trash" onClick={() => setAsking(true)}>
          {t.forget}
        </Button>
      </div>
      <ErrorNotice error={error} />
      {isAsking && (
        <Dialog title={t.forget} onClose={() => setAsking(false)}>
          <p>{t.forgetWarning}</p>
          <div>
            <Button kind="danger" onClick={forget}>
              {t.confirm}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
