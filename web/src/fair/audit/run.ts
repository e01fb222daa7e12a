/** Sends the user's files to a new audit, one at a time. */
import { post, remove } from "../../shell/transport.ts";
import type { AuditFilter, AuditSummary, NewAudit } from "../types.gen.ts";

export const NO_FILTER: AuditFilter = {
  game: "",
  since: "",
  until: "",
  status: null,
  reason: null,
  payout: null,
};

export type AuditState =
  { stage: "reading"; filesRead: number } | { stage: "done"; path: string; whole: AuditSummary };

/** The audit stays open for queries until `signal` aborts. */
export async function runAudit(
  files: File[],
  lists: NewAudit,
  signal: AbortSignal,
  show: (state: AuditState) => void,
): Promise<AuditState> {
  const path = `/fair/audits/${await post<number>("/fair/audits", lists, signal)}`;
  // If closing fails, the server drops the audit by itself when newer ones need its place.
  signal.addEventListener("abort", () => remove(path).catch(() => undefined));
  for (const [filesRead, file] of files.entries()) {
    show({ stage: "reading", filesRead });
    await post(`${path}/files?${new URLSearchParams({ name: file.name })}`, file, signal);
  }
  const whole = await post<AuditSummary>(`${path}/summary`, NO_FILTER, signal);
  return { stage: "done", path, whole };
}

/** A dropped folder can hold anything. A file that comes alone is meant, whatever its name. */
export function archivesAmong(files: File[]): File[] {
  return files.length === 1 ? files : files.filter(({ name }) => /^[^.].*\.json$/i.test(name));
}

/** Reads a list in whichever encoding it was saved. */
export function readList(file: File): Promise<string> {
  return post("/text", file);
}
