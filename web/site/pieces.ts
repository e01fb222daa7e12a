/** Cuts a book into files: static hosts break `Range` by compressing, and caches keep no partial answers. */

/** Smaller blocks share a piece, so that the site stays under 10,000 files. */
const LEAST_BYTES = 4000;

/** The header, and then whole blocks. `crates/okey/src/book/file.rs` has the format. */
export function cutBook(book: Buffer): Buffer[] {
  const [entriesFrom, entries] = [32 + book.readUInt32LE(24), book.readUInt32LE(28)];
  const blocksFrom = entriesFrom + 18 * entries;
  const pieces = [book.subarray(0, blocksFrom)];
  let start = blocksFrom;
  for (let entry = 0; entry < entries; entry++) {
    const end = blocksFrom + book.readUInt32LE(entriesFrom + 18 * entry + 10);
    if (end - start < LEAST_BYTES && end < book.length) continue;
    pieces.push(book.subarray(start, end));
    start = end;
  }
  return pieces;
}
