import { Setting } from "../shell/settings.ts";
import { get, getFile, post, remove, stream } from "../shell/transport.ts";
import type {
  Advice,
  Backlog,
  EditRequest,
  History,
  Imported,
  Mode,
  ReviewView,
  RuleSets,
  Shelf,
  StartRequest,
  TableView,
  Version,
} from "./types.gen.ts";

/** The name of the rule set that new games are played under. */
export const chosenRules = new Setting<string>("okey.rules", "official");

type Listener<T> = (update: T) => void;

export const api = {
  rules: (signal: AbortSignal) => get<RuleSets>("/okey/rules", signal),
  table: (mode: Mode) => get<TableView | null>(`/okey/tables/${mode}`),
  start: (mode: Mode, request: StartRequest) => post<TableView>(`/okey/tables/${mode}`, request),
  edit: (mode: Mode, request: EditRequest) =>
    post<TableView>(`/okey/tables/${mode}/edits`, request),
  advice: (mode: Mode, seen: Version, show: Listener<Advice>, signal: AbortSignal) =>
    stream(`/okey/tables/${mode}/advice`, seen, show, signal),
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
