/**
 * Stops the second half of a double click, which would land on a position or a button that the
 * player has not seen. Fields keep it, and so do controls marked `data-repeats`, such as Undo.
 */
export function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail <= 1 || (event.target as Element).closest("[data-repeats], label")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Nobody reads a new card and decides against it sooner than this. */
const REPEAT_MS = 400;

let lastRightClick = { place: -1, time: 0 };

/** Browsers do not count right clicks, so a double one is told by its place and time. */
export function isRepeatedRightClick(place: number, event: MouseEvent): boolean {
  const before = lastRightClick;
  lastRightClick = { place, time: event.timeStamp };
  return before.place === place && Math.abs(event.timeStamp - before.time) < REPEAT_MS;
}
