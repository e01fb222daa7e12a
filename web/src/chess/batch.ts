/** The batch that is running or ran last. It goes on while the player reads a finished review. */
import { Observable } from "../shell/observable.ts";
import type { Job } from "./api.ts";
import type { Skipped, Summary, Update } from "./types.gen.ts";

/** How many reviewed and skipped games stay listed. The counts cover them all. */
const LISTED = 100;

export interface Batch {
  state: "running" | "done" | "cancelled" | "failed";
  progress?: Extract<Update, { kind: "progress" }>;
  reviewed: Summary[];
  reviewedCount: number;
  skipped: Skipped[];
  skippedCount: number;
  /** The stored reviews that were left out because they cannot be read. */
  damaged?: number[];
  error?: unknown;
  cancel(): void;
}

export const batch = new Observable<Batch | undefined>(undefined);

export async function runBatch(job: Job): Promise<Batch> {
  const controller = new AbortController();
  let now: Batch = {
    state: "running",
    reviewed: [],
    reviewedCount: 0,
    skipped: [],
    skippedCount: 0,
    cancel: () => controller.abort(),
  };
  const change = (changes: Partial<Batch>): void => {
    now = { ...now, ...changes };
    batch.set(now);
  };
  change({});
  try {
    await job((update) => change(changesBy(update, now)), controller.signal);
    change({ state: "done" });
  } catch (error) {
    change(controller.signal.aborted ? { state: "cancelled" } : { state: "failed", error });
  }
  return now;
}

function changesBy(update: Update, now: Batch): Partial<Batch> {
  const listed = <T>(list: T[], next: T): T[] => (list.length < LISTED ? [...list, next] : list);
  switch (update.kind) {
    case "progress":
      return { progress: update };
    case "provisional":
      return {};
    case "damaged":
      return { damaged: update.reviews };
    case "reviewed":
      return {
        reviewed: listed(now.reviewed, update.summary),
        reviewedCount: now.reviewedCount + 1,
      };
    case "skipped":
      return { skipped: listed(now.skipped, update.skipped), skippedCount: now.skippedCount + 1 };
  }
}
