/** Holds what arrives until the app's code, which cannot be called back, comes for it. */
export class Mailbox<T> {
  #letters: T[] = [];
  #wake: (() => void) | undefined;

  get isEmpty(): boolean {
    return this.#letters.length === 0;
  }

  put(...letters: T[]): void {
    this.#letters.push(...letters);
    this.#wake?.();
  }

  /** All that has arrived. With nothing, it first waits for a `put` or for the time to pass. */
  async take(mostMs: number): Promise<T[]> {
    if (this.isEmpty) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        timer = setTimeout(wake, mostMs);
      });
      clearTimeout(timer);
    }
    return this.#letters.splice(0);
  }
}
