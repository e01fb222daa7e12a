/**
 * Serves one whole version of the page, offline too. A newer version waits until no tab uses this
 * one, so nothing changes under a game.
 */
import { BOOK_FOLDERS, LARGE_FILES } from "./contents.ts";
import { dropAllBut, keep, keptAddresses, load, ROOT } from "./files.ts";
import { languageOf } from "./languageFiles.ts";

/** The page's types do not describe a service worker, and this is all that is used of one. */
interface Scope {
  addEventListener(kind: string, listener: (event: WorkerEvent) => void): void;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
}

interface WorkerEvent {
  request: Request;
  ports: MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as Scope;

scope.addEventListener("install", (event) => event.waitUntil(keepPage()));

/** Of the files that only some visits need, it takes those that are kept already, in whatever version. */
async function keepPage(): Promise<void> {
  const inUse = new Set((await keptAddresses()).map(optionalKind));
  const files = [...PROGRAM_FILES, SITE.module, SITE.rest].filter(
    ({ path }) => !optionalKind(path) || inUse.has(optionalKind(path)),
  );
  await Promise.all(files.map(keep));
}

function optionalKind(address: string): string | undefined {
  return languageOf(address) ?? /hakem-rest|inter-latin-ext/.exec(address)?.[0];
}

scope.addEventListener("activate", (event) => {
  event.waitUntil(
    dropAllBut([...PROGRAM_FILES, ...LARGE_FILES], BOOK_FOLDERS).then(() => scope.clients.claim()),
  );
});

scope.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const wanted = address === ROOT ? `${ROOT}index.html` : address;
  const file = PROGRAM_FILES.find(({ path }) => ROOT + path === wanted);
  // If the cache was cleared and the site has moved on, the browser gets what is there now.
  if (file) event.respondWith(load(file).catch(() => fetch(event.request)));
});

// The player asks for this version. It answers whether it could take over.
scope.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));

async function takeOver(asker: MessagePort | undefined): Promise<void> {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.length <= 1;
  asker?.postMessage(isAlone);
  if (isAlone) await scope.skipWaiting();
}
