/** The books that the player has solved or loaded. */
import type { OwnBooks } from "../protocol.ts";

/** Apart from the site's files, which an update clears out. */
const CACHE = "hakem own books";

export const ownBooks: OwnBooks = new Map();

/** Where the browser stores nothing, there are none. */
export async function findOwnBooks(): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    for (const key of await cache.keys()) {
      const book = await (await cache.match(key))?.blob();
      if (book) ownBooks.set(new URL(key.url).search.slice(1), book);
    }
  } catch {
    ownBooks.clear();
  }
}

export async function keepOwnBook(name: string, book: Blob): Promise<void> {
  const [cache, key] = [await caches.open(CACHE), `/book?${name}`];
  await cache.put(key, new Response(book));
  // The copy is used from now on, since the player may move the file.
  ownBooks.set(name, (await (await cache.match(key))?.blob()) ?? book);
}
