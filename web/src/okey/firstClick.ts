/** Nobody reads a new card and decides against it sooner than this. */
const REPEAT_MS = 400;

/** The last click, if it was a right one. */
let lastRightClick: { place: number; time: number } | undefined;

/**
 * Stops the second half of a double click, which would land on a position or a button that the
 * player has not seen. Fields keep it, and so do controls marked `data-repeats`, such as Undo.
 */
export function dropRepeatedClick(event: MouseEvent): void {
  lastRightClick = undefined;
  if (event.detail <= 1 || (event.target as Element).closest("[data-repeats], label")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Browsers do not count right clicks, so a double one is told by its place and time. */
export function isRepeatedRightClick(place: number, event: MouseEvent): boolean {
  const before = lastRightClick;
  lastRightClick = { place, time: event.timeStamp };
  return before?.place === place && Math.abs(event.timeStamp - before.time) < REPEAT_MS;
}
