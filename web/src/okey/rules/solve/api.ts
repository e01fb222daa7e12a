import { get, getFile, post, stream } from "../../../shell/transport.ts";
import type { BookStatus, SolvePlan } from "../../types.gen.ts";

const at = (rules: string): string => `/okey/books/${encodeURIComponent(rules)}`;

export const api = {
  status: (rules: string, signal: AbortSignal) => get<BookStatus>(at(rules), signal),
  load: (rules: string, book: File) => post<null>(at(rules), book),
  file: (rules: string) => getFile(`${at(rules)}/file`),
  plan: (rules: string, signal: AbortSignal) =>
    post<SolvePlan>(`${at(rules)}/plan`, undefined, signal),
  solve: (rules: string, onShare: (share: number) => void, signal: AbortSignal) =>
    stream(`${at(rules)}/solve`, undefined, onShare, signal),
};
