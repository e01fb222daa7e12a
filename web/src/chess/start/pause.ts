/** Typing must pause this long before what was typed is checked. */
const PAUSE_MS = 250;

export async function pause(signal: AbortSignal): Promise<void> {
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  signal.throwIfAborted();
}
