/**
 * Fetches the site's files and keeps them. Each is known by the hash of its content, so a file
 * that is cut short or from another version is never used, and two versions never mix.
 */

export interface SiteFile {
  /** From the site's root. */
  path: string;
  /** The start of its SHA-256, in hexadecimal. */
  hash: string;
  bytes: number;
}

const TIMEOUT_MS = 120_000;

/** Every script of the site lies in its root or in `assets/`. */
export const ROOT = new URL(".", location.href.replace(/\/assets\/[^/]+$/, "/")).href;

const keyOf = ({ path, hash }: SiteFile): string => `${ROOT}${path}?${hash}`;

/** The cache only saves downloads, so all goes on without one. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`hakem ${ROOT}`);
  } catch {
    return undefined;
  }
}

export async function load(file: SiteFile): Promise<Response> {
  const cache = await openCache();
  const kept = await cache?.match(keyOf(file));
  if (kept) return kept;
  const response = await download(file);
  await cache?.put(keyOf(file), response.clone()).catch(() => undefined);
  return response;
}

/** Like `load`, but it is an error if the file cannot be kept. */
export async function keep(file: SiteFile): Promise<void> {
  const cache = await caches.open(`hakem ${ROOT}`);
  if (!(await cache.match(keyOf(file)))) await cache.put(keyOf(file), await download(file));
}

export async function keptAddresses(): Promise<string[]> {
  const requests = (await (await openCache())?.keys()) ?? [];
  return requests.map(({ url }) => url);
}

export async function notKept(files: SiteFile[]): Promise<SiteFile[]> {
  const kept = new Set(await keptAddresses());
  return files.filter((file) => !kept.has(keyOf(file)));
}

export async function dropAllBut(files: SiteFile[], folders: string[]): Promise<void> {
  const cache = await openCache();
  const wanted = new Set(files.map(keyOf));
  for (const request of (await cache?.keys()) ?? []) {
    const isInFolder = folders.some((folder) => request.url.startsWith(ROOT + folder));
    if (!wanted.has(request.url) && !isInFolder) await cache?.delete(request);
  }
}

/** Two queues often ask for the same piece of a book at once. */
const underway = new Map<string, Promise<Response>>();

/** Any copy in the browser's own cache will do if its hash is right. A second try goes round it. */
async function download(file: SiteFile): Promise<Response> {
  const key = keyOf(file);
  const response =
    underway.get(key) ??
    downloadOnce(file, "force-cache")
      .catch(() => downloadOnce(file, "reload"))
      .finally(() => underway.delete(key));
  underway.set(key, response);
  return (await response).clone();
}

async function downloadOnce(file: SiteFile, cache: RequestCache): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(ROOT + file.path, { cache, signal });
  if (!response.ok) throw new Error(`${file.path}: status ${response.status}`);
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hash.startsWith(file.hash)) throw new Error(`${file.path} is not the file expected`);
  return new Response(bytes, { headers: { "content-type": typeOf(file, response) } });
}

/** Not every host knows the type of WebAssembly, and the engine hangs without it. */
function typeOf({ path }: SiteFile, response: Response): string {
  return path.endsWith(".wasm") ? "application/wasm" : (response.headers.get("content-type") ?? "");
}
