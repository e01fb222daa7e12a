/** A double click must not make a second move, in a position that the player has not seen. */
export function onFirstClick(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) action();
  };
}
