import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { IS_SITE } from "#host";
import { link, navigate, useRoute } from "../../shell/router.ts";
import { saveFile } from "../../shell/saveFile.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field } from "../../ui/Field.tsx";
import { ErrorNotice, Notice, Pending } from "../../ui/Notice.tsx";
import { api } from "../api.gen.ts";
import { sharedLink } from "../start/SharedPage.tsx";
import { useText } from "../text.ts";
import type { ChessReport, ExportFormat } from "../types.gen.ts";
import { Fold } from "./Fold.tsx";
import { ReviewView } from "./ReviewView.tsx";
import { ThresholdsForm, useThresholds } from "./Thresholds.tsx";

const EXPORTS: [ExportFormat, ending: string][] = [
  ["pgn", ".pgn"],
  ["json", ".json"],
  ["csv", ".csv"],
  ["csv-moves", "-moves.csv"],
];

export function ReviewPage({ id }: { id: number }): VNode {
  const stored = useLoad((signal) => api.chessReport(id, "", signal), [id]);
  return stored.value ? <Review id={id} stored={stored.value} /> : <Pending {...stored} />;
}

function Review({ id, stored }: { id: number; stored: ChessReport }): VNode {
  const t = useText();
  const ply = Number(useRoute().query.get("ply"));
  const thresholds = useThresholds(stored);
  const typed = thresholds.file;
  const relabelled = useLoad(
    async (signal) => ({
      file: typed,
      report: typed ? await api.chessReport(id, typed, signal) : stored,
    }),
    [typed],
  );
  // The labels of a moment ago stay until the new ones come, so that the page does not blink.
  const latest = useRef({ file: "", report: stored });
  latest.current = relabelled.value ?? latest.current;
  const { file, report } = latest.current;
  const notice = file && <Notice>{t.thresholds.changed}</Notice>;
  return (
    <>
      <ReviewView key={ply} report={report} ply={ply} thresholds={file}>
        <Fold title={t.thresholds.title}>
          <ThresholdsForm {...thresholds} />
          <ErrorNotice error={relabelled.error} texts={t.errors} />
        </Fold>
        {notice}
      </ReviewView>
      <Actions id={id} thresholds={file} />
    </>
  );
}

function Actions({ id, thresholds }: { id: number; thresholds: string }): VNode {
  const t = useText().method;
  const [error, setError] = useState<unknown>();
  const [isAsking, setAsking] = useState(false);
  const save = (format: ExportFormat, ending: string): Promise<void> =>
    api
      .exportReview(id, format, thresholds)
      .then((file) => saveFile(`hakem-review-${id}${ending}`, file), setError);
  const [address, setAddress] = useState<string>();
  const share = (): Promise<void> =>
    api.gameToShare(id).then((pgn) => setAddress(sharedLink(pgn)), setError);
  const forget = (): void => {
    setAsking(false);
    api
      .forgetReviews([id])
      .then(() => navigate(link("/chess/history"), { replace: true }), setError);
  };
  return (
    <>
      <div class="row">
        {EXPORTS.map(([format, ending]) => (
          <Button key={format} icon="download" onClick={() => save(format, ending)}>
            {t.exports[format]}
          </Button>
        ))}
        <Button onClick={share}>{t.share}</Button>
        <Button kind="danger" icon="trash" onClick={() => setAsking(true)}>
          {t.forget}
        </Button>
      </div>
      {address && (
        <Field label={t.link} hint={IS_SITE ? t.linkHint : t.localLinkHint}>
          <input readOnly value={address} ref={(input) => input?.select()} />
        </Field>
      )}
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
