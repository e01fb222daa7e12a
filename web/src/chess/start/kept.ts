/** Keeps a tab's last batch across a reload. Files fit only in IndexedDB, which tabs share. */
import type { Settings } from "../types.gen.ts";
import type { Draft } from "./draft.ts";

const NAME = "hakem.chess.batch";
const RUNNING = `${NAME}.running`;
/** The browser copies what is kept, and a whole database of games is not worth that. */
const MAX_BYTES = 64 << 20;

export interface Order {
  draft: Draft;
  settings: Settings;
}

interface Kept extends Order {
  /** Also in the session storage of the tab that made it. */
  token: string;
}

/** Keeping only saves the player some clicks, so a browser that refuses is no error. */
export async function keep(order: Order, bytes: number): Promise<void> {
  try {
    const token = String(Math.random());
    sessionStorage.setItem(NAME, token);
    if (bytes > MAX_BYTES) return;
    await request("readwrite", (store) => store.put({ ...order, token } satisfies Kept, NAME));
  } catch {}
}

export async function recall(): Promise<Order | undefined> {
  try {
    const token = sessionStorage.getItem(NAME);
    if (token === null) return undefined;
    const kept: Kept | undefined = await request("readonly", (store) => store.get(NAME));
    return kept?.token === token ? kept : undefined;
  } catch {
    return undefined;
  }
}

export function markRunning(isRunning: boolean): void {
  try {
    sessionStorage.setItem(RUNNING, String(isRunning));
  } catch {}
}

export function wasRunning(): boolean {
  try {
    return sessionStorage.getItem(RUNNING) === "true";
  } catch {
    return false;
  }
}

async function request<T>(
  mode: IDBTransactionMode,
  make: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const opening = indexedDB.open(NAME);
  opening.onupgradeneeded = () => opening.result.createObjectStore(NAME);
  const database = await settled(opening);
  const store = database.transaction(NAME, mode).objectStore(NAME);
  return settled(make(store)).finally(() => database.close());
}

function settled<T>(pending: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    pending.onsuccess = () => resolve(pending.result);
    pending.onerror = () => reject(pending.error);
  });
}
