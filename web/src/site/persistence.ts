/** Whether the browser has promised not to clear the site's data when space runs short. */
import { Observable } from "../shell/observable.ts";

export const isPersistent = new Observable<boolean | undefined>(undefined);

let hasAsked = false;

function note(answer: Promise<boolean> | undefined): void {
  (answer ?? Promise.resolve(false)).then(
    (granted) => isPersistent.set(granted),
    () => isPersistent.set(false),
  );
}

export function askToPersist(): void {
  if (!hasAsked) note(navigator.storage?.persist?.());
  hasAsked = true;
}

note(navigator.storage?.persisted?.());
