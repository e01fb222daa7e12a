/** Carries the page's requests to the program's local server. */
import { ApiError } from "./failure.ts";
import type { Answer, Request } from "./transport.ts";
import type { Failure } from "./types.gen.ts";

export async function send({ method, path, body, signal, onUpdate }: Request): Promise<Answer> {
  const type = typeof body === "object" ? "application/octet-stream" : "application/json";
  const request = { method, body, signal, headers: { "content-type": type } };
  const response = await connected(fetch(`/api${path}`, request), signal);
  if (!response.ok) throw new ApiError(await connected(response.json(), signal));
  if (onUpdate) return readSteps(response, onUpdate, signal).then(() => "null");
  const isJson = response.headers.get("content-type") === "application/json";
  return connected<Answer>(isJson ? response.text() : response.blob(), signal);
}

async function readSteps(
  response: Response,
  onUpdate: (update: unknown) => void,
  signal: AbortSignal | undefined,
): Promise<void> {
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
      const parsed: { data: unknown } | { error: Failure } = JSON.parse(line);
      if ("error" in parsed) throw new ApiError(parsed.error);
      onUpdate(parsed.data);
    }
  }
}

/** Turns a broken connection into the fault `offline`. */
async function connected<T>(transfer: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  try {
    return await transfer;
  } catch (cause) {
    signal?.throwIfAborted();
    throw new ApiError({ fault: { code: "offline" }, line: null, message: String(cause) });
  }
}
