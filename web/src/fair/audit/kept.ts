/** The audit that the store keeps: its files, its lists and its operator. */
import { useRef, useState } from "preact/hooks";
import { useLoad } from "../../shell/useLoad.ts";
import { api } from "../api.gen.ts";
import type {
  AuditFilter,
  KeptAudit,
  SeedLists,
  TableChoices,
  TablePreview,
} from "../types.gen.ts";

export const NO_FILTER: AuditFilter = {
  game: "",
  since: "",
  until: "",
  status: null,
  reason: null,
  payout: null,
  disputed: false,
};

/** A step for each of hundreds of files would keep the page drawing. */
const PROGRESS_STEPS = 20;

const NO_CHOICES: TableChoices = { columns: {}, game: "" };

/** A table whose columns the player must choose. No choices means that it is left out. */
export interface ColumnQuestion {
  name: string;
  preview: TablePreview;
  answer: (choices?: TableChoices) => void;
}

export interface AuditStore {
  kept: KeptAudit | undefined;
  error: unknown;
  reload(): void;
  /** The share of the dropped files that has been taken in, while that goes on. */
  adding: number | undefined;
  /** The files of the last drop that cannot hold bets. */
  skipped: number;
  question: ColumnQuestion | undefined;
  addFiles(files: File[]): void;
  stopAdding(): void;
  forgetMissing(): void;
  removeFile(id: number): void;
  saveLists(before: SeedLists, after: SeedLists): Promise<void>;
  saveOperator(name: string): void;
  deleteAll(): void;
}

export function useAuditStore(): AuditStore {
  const first = useLoad(api.keptAudit, []);
  const [changed, setChanged] = useState<KeptAudit>();
  const [error, setError] = useState<unknown>();
  const [adding, setAdding] = useState<number>();
  const [skipped, setSkipped] = useState(0);
  const [question, setQuestion] = useState<ColumnQuestion>();
  const upload = useRef(new AbortController());
  // Changes go one after another, so that the last answer is the store's state.
  const queue = useRef(Promise.resolve());

  const change = (request: () => Promise<unknown>): Promise<void> => {
    queue.current = queue.current
      .then(() => setError(undefined))
      .then(request)
      .catch(setError)
      .then(() => api.keptAudit())
      .then(setChanged, setError)
      .finally(() => setAdding(undefined));
    return queue.current;
  };

  const send = async (files: File[]): Promise<void> => {
    upload.current = new AbortController();
    const { signal } = upload.current;
    // Tables with the same headings are asked about once.
    const answers = new Map<string, TableChoices | undefined>();
    const choicesFor = async (file: File): Promise<TableChoices | undefined> => {
      const preview = /\.json$/i.test(file.name) ? null : await api.previewTable(file);
      if (!preview || preview.is_clear) return NO_CHOICES;
      const headings = JSON.stringify(preview.headings);
      if (!answers.has(headings)) {
        const asked = new Promise<TableChoices | undefined>((answer) =>
          setQuestion({ name: file.name, preview, answer }),
        );
        answers.set(headings, await asked);
        setQuestion(undefined);
      }
      return answers.get(headings);
    };
    for (const [done, file] of files.entries()) {
      if (done % Math.ceil(files.length / PROGRESS_STEPS) === 0) setAdding(done / files.length);
      try {
        if (done === 0) await api.awaitFiles(files.length);
        const choices = await choicesFor(file);
        if (choices) await api.keepBets(file, choices, signal);
        else await api.awaitFiles(files.length - done - 1);
      } catch (cause) {
        if (signal.aborted) return;
        throw cause;
      }
    }
  };

  return {
    kept: changed ?? first.value,
    error: error ?? first.error,
    reload: () => change(async () => first.reload()),
    adding,
    skipped,
    question,
    addFiles: (dropped) => {
      const files = betFilesAmong(dropped);
      setSkipped(dropped.length - files.length);
      change(() => send(files));
    },
    stopAdding: () => upload.current.abort(),
    forgetMissing: () => change(() => api.awaitFiles(0)),
    removeFile: (id) => change(() => api.forgetBets(id)),
    saveLists: (before, after) => change(() => api.keepLists(before, after)),
    saveOperator: (name) => change(() => api.keepOperator(name)),
    deleteAll: () => change(() => api.forgetAudit()),
  };
}

/**
 * A dropped folder can hold anything, such as the CSV that an earlier audit saved. A file that
 * comes alone is meant, whatever its name.
 */
function betFilesAmong(files: File[]): File[] {
  const holdsBets = ({ name }: File): boolean => /^(?!\.|hakem-).*\.(json|csv|tsv)$/i.test(name);
  return files.length === 1 ? files : files.filter(holdsBets);
}
