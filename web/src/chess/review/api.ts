/** What the page asks about one stored review. `thresholds` is a thresholds file, or empty. */
import { get, getFile, post, remove, stream } from "../../shell/transport.ts";
import type { Attempt, Bridge, BridgeRequest, Report, RetryPuzzle } from "../types.gen.ts";

export type ExportFormat = "pgn" | "json" | "csv" | "csv-moves";

const path = (id: number): string => `/chess/reviews/${id}`;
const under = (thresholds: string): string =>
  thresholds ? `?${new URLSearchParams({ thresholds })}` : "";

export const reviewApi = {
  report: (id: number, thresholds: string, signal: AbortSignal): Promise<Report> =>
    get(`${path(id)}${under(thresholds)}`, signal),

  forget: (id: number): Promise<null> => remove(path(id)),

  export: (id: number, format: ExportFormat, thresholds: string): Promise<Blob> =>
    getFile(`${path(id)}/export/${format}${under(thresholds)}`),

  puzzle: (id: number, ply: number, signal: AbortSignal): Promise<RetryPuzzle> =>
    get(`${path(id)}/puzzle/${ply}`, signal),

  attempt: (
    id: number,
    tried: { ply: number; uci: string },
    onAnswer: (attempt: Attempt) => void,
    signal: AbortSignal,
  ): Promise<void> => stream(`${path(id)}/attempt`, tried, onAnswer, signal),

  bridge: (id: number, request: BridgeRequest, signal: AbortSignal): Promise<Bridge> =>
    post(`${path(id)}/bridge`, request, signal),
};
