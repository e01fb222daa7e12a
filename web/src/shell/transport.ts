/**
 * The page's only way to the app's routes. `#host` is `program.tsx` in the program and
 * `site/host.ts` on the site. Paths are those of the table in `crates/app`.
 */
import { send } from "#host";

export { ApiError, hasCode } from "./failure.ts";

export interface Request {
  method: "GET" | "POST" | "DELETE";
  path: string;
  /** JSON text, a file, or bytes that must stay in memory. */
  body?: string | Blob | Uint8Array<ArrayBuffer>;
  signal?: AbortSignal;
  /** Given for a route that answers in steps. */
  onUpdate?: (update: unknown) => void;
}

/** JSON text, or a document to save. */
export type Answer = string | Blob;

export function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  return call({ method: "GET", path, signal });
}

/** A `File`, another `Blob` or a `Uint8Array` is sent as it is. Any other body goes as JSON. */
export function post<T>(path: string, body: unknown, signal?: AbortSignal): Promise<T> {
  return call({ method: "POST", path, body: encode(body), signal });
}

export function remove<T>(path: string, signal?: AbortSignal): Promise<T> {
  return call({ method: "DELETE", path, signal });
}

/** Fetches a document to save; with a `body`, by POST. */
export async function getFile(path: string, body?: unknown): Promise<Blob> {
  const method = body === undefined ? "GET" : "POST";
  const answer = await send({ method, path, body: encode(body) });
  return answer instanceof Blob ? answer : new Blob([answer], { type: "application/json" });
}

/** Posts to a route that answers in steps. Aborting `signal` cancels the work. */
export async function stream<T>(
  path: string,
  body: unknown,
  onUpdate: (update: T) => void,
  signal?: AbortSignal,
): Promise<void> {
  const hear = (update: unknown): void => onUpdate(update as T);
  await send({ method: "POST", path, body: encode(body), signal, onUpdate: hear });
}

async function call<T>(request: Request): Promise<T> {
  const answer = await send(request);
  return JSON.parse(answer instanceof Blob ? await answer.text() : answer);
}

function encode(body: unknown): Request["body"] {
  if (body instanceof Uint8Array) return body as Uint8Array<ArrayBuffer>;
  return body instanceof Blob ? body : JSON.stringify(body);
}
