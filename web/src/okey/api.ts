import { get, getFile, post, remove, stream } from "../shell/transport.ts";
import type {
  Advice,
  Backlog,
  EditRequest,
  Foresight,
  History,
  Imported,
  Mode,
  ReviewView,
  RuleSets,
  SavePrices,
  SaveRules,
  SaveThresholds,
  Shelf,
  StartRequest,
  TableView,
  Thresholds,
  Tonight,
  Version,
} from "./types.gen.ts";

type Listener<T> = (update: T) => void;

export const api = {
  rules: (signal: AbortSignal) => get<RuleSets>("/okey/rules", signal),
  saveRules: (request: SaveRules) => post<null>("/okey/rules", request),
  chooseRules: (name: string) => post<null>("/okey/rules/choice", { name }),
  deleteRules: (name: string) => remove<null>(`/okey/rules/own?${new URLSearchParams({ name })}`),
  thresholds: (signal: AbortSignal) => get<Thresholds>("/okey/thresholds", signal),
  saveThresholds: (request: SaveThresholds) => post<null>("/okey/thresholds", request),
  tonight: (signal: AbortSignal) => get<Tonight>("/okey/tonight", signal),
  savePrices: (request: SavePrices) => post<null>("/okey/prices", request),
  table: (mode: Mode) => get<TableView | null>(`/okey/tables/${mode}`),
  start: (mode: Mode, request: StartRequest) => post<TableView>(`/okey/tables/${mode}`, request),
  edit: (mode: Mode, request: EditRequest) =>
    post<TableView>(`/okey/tables/${mode}/edits`, request),
  advice: (mode: Mode, seen: Version, show: Listener<Foresight>, signal: AbortSignal) =>
    stream(`/okey/tables/${mode}/advice?next_cards=true`, seen, show, signal),
  review: (game: number, signal: AbortSignal) =>
    get<ReviewView>(`/okey/games/${game}/review`, signal),
  puzzle: (game: number, index: number, signal: AbortSignal) =>
    get<Advice>(`/okey/games/${game}/puzzles/${index}`, signal),
  deleteGame: (game: number) => remove<null>(`/okey/games/${game}`),
  history: (shelf: Shelf, page: number, signal: AbortSignal) =>
    get<History>(`/okey/history/${shelf}?page=${page}`, signal),
  reviewBacklog: (shelf: Shelf, show: Listener<Backlog>, signal: AbortSignal) =>
    stream(`/okey/history/${shelf}/reviews`, undefined, show, signal),
  export: (game?: number) => getFile(`/okey/export${game === undefined ? "" : `?game=${game}`}`),
  import: (file: File) => post<Imported>("/okey/import", file),
};
