/** What the site's tabs and workers say to each other. */
import type { Bytes, Request } from "../shell/transport.ts";
import type { Failure, Fault } from "../shell/types.gen.ts";

/** Held by the tab that runs the store's worker. SQLite allows one connection here. */
export const OWNER_LOCK = "hakem-owner";
/** On this channel the other tabs talk to that worker. */
export const STORE_CHANNEL = "hakem-store";
/** On this one it tells them all that it is there. */
export const TABS_CHANNEL = "hakem-tabs";
/** Each tab has a channel for its answers, so that no other need read them. */
export const channelOf = (tab: string): string => `hakem-tab-${tab}`;

/** How a request or a job ended. A failure is JSON too. */
export type Outcome = { json: string } | { document: Blob } | { failure: string };

export function failed(fault: Fault, cause: unknown): Outcome {
  const failure: Failure = { fault, line: null, message: String(cause) };
  return { failure: JSON.stringify(failure) };
}

/** One run of the store's worker. */
export interface Session {
  id: string;
  version: string;
  /** False where the browser gives the site no files, so that the store is in memory. */
  hasFiles: boolean;
}

export type Call = Pick<Request, "name" | "input" | "files">;

export type ToStore =
  | { kind: "hello" }
  | { kind: "call"; session: string; tab: string; id: number; call: Call }
  | { kind: "cancel"; tab: string; id: number };

export type FromStore =
  | { kind: "ready"; session: Session }
  /** It could not start. */
  | { kind: "broken"; cause: string }
  /** Another tab's worker still has the files. */
  | { kind: "locked" }
  | { kind: "ending" }
  | { kind: "update"; id: number; json: string }
  | { kind: "outcome"; id: number; outcome: Outcome };

export interface Task {
  job: string;
  input: string;
  file: Bytes | undefined;
}

/** A job of the rest is started by a call of the rest, so that half is there by then. */
export interface Modules {
  first: WebAssembly.Module;
  rest?: WebAssembly.Module;
}

/** A place in a built-in book. */
export interface BookPlace {
  book: string;
  start: number;
}

export interface Piece extends BookPlace {
  bytes: ArrayBuffer;
}

/** By the names that the app gives them. */
export type OwnBooks = Map<string, Blob>;

export type ToJobWorker =
  | { kind: "start"; module: WebAssembly.Module; name: string }
  | { kind: "task"; task: Task; rest: Modules["rest"]; pieces: Piece[]; ownBooks: OwnBooks };

export type FromJobWorker =
  | { kind: "alive" }
  | { kind: "update"; json: string }
  /** The job must be run again with the pieces that hold these. */
  | { kind: "missing"; places: BookPlace[] }
  | { kind: "outcome"; outcome: Outcome; memoryBytes: number };
