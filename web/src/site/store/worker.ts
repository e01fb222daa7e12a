/** The store's worker: it runs the app for every open tab, and hands long work to other workers. */
import init, { mountFileSystem, SiteApp } from "hakem-worker";
import { Books } from "../books.ts";
import { markAlive } from "../liveness.ts";
import type { FromStore, Session, ToStore } from "../protocol.ts";
import { channelOf, STORE_CHANNEL, TABS_CHANNEL } from "../protocol.ts";
import { offerRest } from "../rest.ts";
import { Calls } from "./calls.ts";
import { compileFirst, compileRest } from "./modules.ts";
import { findOwnBooks, ownBooks } from "./ownBooks.ts";
import { Services } from "./services.ts";

/** The files of a worker that was ended stay locked for some seconds. */
const QUIET_ATTEMPTS = 40;
const MOUNT_PAUSE_MS = 200;

const TOUCH_EVERY_MS = 4 * 60_000;

const isShared = self.name === "store";

const tellOwner = (message: FromStore): void => postMessage(message);

// After a panic the module's state cannot be trusted. The owner starts a new worker.
for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => {
    event.preventDefault();
    console.error(event);
    tellOwner({ kind: "ending" });
    close();
  });
}

start().catch((cause: unknown) => tellOwner({ kind: "broken", cause: String(cause) }));

async function start(): Promise<void> {
  const modules = await compileFirst();
  offerRest(await init({ module_or_path: modules.first }), () => compileRest(modules));
  const hasFiles = isShared && (await mount());
  if (hasFiles) setInterval(touchFiles, TOUCH_EVERY_MS);
  await findOwnBooks();
  const session: Session = { id: crypto.randomUUID(), version: SITE.version, hasFiles };
  await markAlive(session.id);

  const calls = new Calls(new SiteApp(new Services(modules), new Books(ownBooks)), session.id);
  addEventListener("message", ({ data }: MessageEvent<ToStore>) => calls.hear(data, tellOwner));
  tellOwner({ kind: "ready", session });
  if (isShared) serveOtherTabs(calls, session);
}

async function mount(): Promise<boolean> {
  try {
    await navigator.storage.getDirectory();
  } catch {
    return false;
  }
  for (let attempt = 0; ; attempt++) {
    try {
      await mountFileSystem();
      return true;
    } catch (cause) {
      if (!/NoModificationAllowed|InvalidState/.test(String(cause))) return false;
      // Locked files mean another tab, and never that there is no storage.
      if (attempt === QUIET_ATTEMPTS) tellOwner({ kind: "locked" });
      await new Promise((later) => setTimeout(later, MOUNT_PAUSE_MS));
    }
  }
}

/**
 * Chromium drops its index of a site's files after ten minutes without use
 * (`ObfuscatedFileUtil::MarkUsed`). In a private window the open store then fails.
 */
function touchFiles(): void {
  const folder = navigator.storage.getDirectory().then((root) => root.getDirectoryHandle("hakem"));
  folder.catch(() => undefined);
}

function serveOtherTabs(calls: Calls, session: Session): void {
  const tabs = new BroadcastChannel(TABS_CHANNEL);
  const announce = (): void => tabs.postMessage({ kind: "ready", session } satisfies FromStore);
  const channels = new Map<string, BroadcastChannel>();
  new BroadcastChannel(STORE_CHANNEL).onmessage = ({ data }: MessageEvent<ToStore>) => {
    if (data.kind === "hello") return announce();
    const channel = channels.get(data.tab) ?? new BroadcastChannel(channelOf(data.tab));
    channels.set(data.tab, channel);
    calls.hear(data, (message) => channel.postMessage(message));
  };
  announce();
}
