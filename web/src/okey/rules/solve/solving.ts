/** The solve in progress. It lives outside the components, so that the player can play meanwhile. */
import { computed, signal } from "@preact/signals";
import { api } from "../../api.gen.ts";
import type { SolvePlan } from "../../types.gen.ts";

export type Solving =
  | { state: "running"; rules: string; share: number; secondsLeft: number; cancel(): void }
  | { state: "failed"; rules: string; error: unknown }
  /** The page ended under it. */
  | { state: "lost" }
  | { state: "done"; rules: string };

/** Set while a solve runs. It outlasts a tab that the browser ends for lack of memory. */
const UNDER_WAY = "hakem.okey.solving";

export const solving = signal<Solving | undefined>(
  markUnderWay(false) ? { state: "lost" } : undefined,
);

export const isSolved = computed(() => solving.value?.state === "done");

export const minutes = (seconds: number): number => Math.max(1, Math.ceil(seconds / 60));

/** Before this share is done, the plan is a better guide to the time than the pace so far. */
const TELLING_SHARE = 0.05;

export async function startSolve(rules: string, plan: SolvePlan): Promise<void> {
  const controller = new AbortController();
  const started = performance.now();
  const show = (share: number): void => {
    const spent = (performance.now() - started) / 1000;
    const inAll = share < TELLING_SHARE ? plan.seconds : spent / share;
    const secondsLeft = inAll * (1 - share);
    solving.value = {
      state: "running",
      rules,
      share,
      secondsLeft,
      cancel: () => controller.abort(),
    };
  };
  show(0);
  addEventListener("beforeunload", askBeforeLeaving);
  markUnderWay(true);
  try {
    await api.solveRules(rules, plan.detail, show, controller.signal);
    solving.value = { state: "done", rules };
  } catch (error) {
    solving.value = controller.signal.aborted ? undefined : { state: "failed", rules, error };
  } finally {
    removeEventListener("beforeunload", askBeforeLeaving);
    // A page that is going away fails the call, but runs no more timers.
    setTimeout(() => markUnderWay(solving.value?.state === "running"));
  }
}

/** Closing the page cancels the solve. */
function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** Returns whether the mark was set before. Where storage is refused, it never is. */
function markUnderWay(isUnderWay: boolean): boolean {
  try {
    const was = sessionStorage.getItem(UNDER_WAY) === "true";
    sessionStorage.setItem(UNDER_WAY, String(isUnderWay));
    return was;
  } catch {
    return false;
  }
}
