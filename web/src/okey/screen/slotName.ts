import type { useScreenText } from "../text.ts";

const HAND_SLOTS = 5;

/** The reader counts the hand's slots from 0, and the field's after them. */
export function slotName(t: ReturnType<typeof useScreenText>, slot: number): string {
  return slot < HAND_SLOTS ? t.handSlot(slot + 1) : t.fieldSlot(slot - HAND_SLOTS + 1);
}
