/** Installs the service worker, and knows when a newer version of the site is waiting. */

import { signal } from "@preact/signals";
import { texts } from "../shell/language.ts";
import { BOOK_FOLDERS, LARGE_FILES } from "./contents.ts";
import { dropAllBut } from "./files.ts";
import { keepLanguage } from "./languageFiles.ts";
import { link } from "./link.ts";

const LOOK_EVERY_MS = 60 * 60_000;

/** Whether the page itself is kept for offline use. It cannot be without service workers. */
export const offlinePage = signal<"pending" | "kept" | "impossible">("pending");
export const newerVersion = signal<ServiceWorker | undefined>(undefined);

// The module is fetched by then, so that it is not downloaded twice.
const stopWatching = link.session.subscribe((session) => {
  if (!session) return;
  stopWatching();
  install().catch(doWithout);
});

async function install(): Promise<void> {
  // A language may be fetched while no service worker is there yet to keep it.
  await new Promise((tried) => {
    texts.subscribe(({ language }) => void keepLanguage(language).then(tried, tried));
  });
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const look = (): void => {
    const { installing, waiting, active } = registration;
    if (active) newerVersion.value = waiting ?? undefined;
    if (active) offlinePage.value = "kept";
    else if (!installing && !waiting) offlinePage.value = "impossible";
    installing?.addEventListener("statechange", look);
  };
  registration.addEventListener("updatefound", look);
  look();
  setInterval(() => registration.update().catch(() => undefined), LOOK_EVERY_MS);
}

/** It is the service worker that usually clears out the files of older versions. */
async function doWithout(): Promise<void> {
  const isServed = "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;
  offlinePage.value = isServed ? "kept" : "impossible";
  if (!isServed) await dropAllBut(LARGE_FILES, BOOK_FOLDERS);
}

/** Reloads the page in the newer version. It resolves only if another tab stands in the way. */
export function switchTo(version: ServiceWorker): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  version.addEventListener("statechange", () => version.state === "activated" && location.reload());
  version.postMessage("take over", [port2]);
  return new Promise((refused) => {
    port1.onmessage = ({ data: isAccepted }) => isAccepted || refused();
  });
}
