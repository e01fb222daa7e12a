/** The only file that knows that the engines are behind HTTP. Paths are relative to `/api`. */
import type { Failure, Fault } from "./types.gen.ts";

export class ApiError<Code extends Fault["code"] = Fault["code"]> extends Error {
  readonly fault: Extract<Fault, { code: Code }>;
  readonly line: number | null;

  constructor({ fault, line, message }: Failure) {
    super(message);
    this.fault = fault as Extract<Fault, { code: Code }>;
    this.line = line;
  }
}

export function hasCode<Code extends Fault["code"]>(
  error: unknown,
  code: Code,
): error is ApiError<Code> {
  return error instanceof ApiError && error.fault.code === code;
}

export function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  return call("GET", path, undefined, signal);
}

/** A `Blob`, such as a `File`, is uploaded as it is. Any other body goes as JSON. */
export function post<T>(path: string, body: unknown, signal?: AbortSignal): Promise<T> {
  return call("POST", path, body, signal);
}

export function remove<T>(path: string, signal?: AbortSignal): Promise<T> {
  return call("DELETE", path, undefined, signal);
}

/** Fetches a document to save; with a `body`, by POST. */
export async function getFile(path: string, body?: unknown): Promise<Blob> {
  const response = await send(body === undefined ? "GET" : "POST", path, body, undefined);
  return connected(response.blob(), undefined);
}

/** Posts to a route that answers in steps. Aborting `signal` cancels the work. */
export async function stream<T>(
  path: string,
  body: unknown,
  onUpdate: (update: T) => void,
  signal?: AbortSignal,
): Promise<void> {
  const response = await send("POST", path, body, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await connected(reader.read(), signal);
    if (done) return;
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      signal?.throwIfAborted();
      const parsed: { data: T } | { error: Failure } = JSON.parse(line);
      if ("error" in parsed) throw new ApiError(parsed.error);
      onUpdate(parsed.data);
    }
  }
}

type Signal = AbortSignal | undefined;

async function call<T>(method: string, path: string, body: unknown, signal: Signal): Promise<T> {
  const response = await send(method, path, body, signal);
  return connected(response.json(), signal);
}

async function send(method: string, path: string, body: unknown, signal: Signal) {
  const request: RequestInit = { method, signal };
  if (body instanceof Blob) {
    request.body = body;
    request.headers = { "content-type": "application/octet-stream" };
  } else if (body !== undefined) {
    request.body = JSON.stringify(body);
    request.headers = { "content-type": "application/json" };
  }
  const response = await connected(fetch(`/api${path}`, request), signal);
  if (!response.ok) throw new ApiError(await connected(response.json(), signal));
  return response;
}

/** Turns a broken connection into the error `offline`. */
async function connected<T>(transfer: Promise<T>, signal: Signal): Promise<T> {
  try {
    return await transfer;
  } catch (cause) {
    signal?.throwIfAborted();
    throw new ApiError({ fault: { code: "offline" }, line: null, message: String(cause) });
  }
}
