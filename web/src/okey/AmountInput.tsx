import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readAmount, writeAmount } from "./amount.ts";
import { useAmountText } from "./text.ts";

interface Props {
  value: string;
  /** Names it where no label does. */
  label?: string;
  optional?: boolean;
  onChange: (text: string) => void;
}

/** A field for Yang. On leaving it, it shows in full what was understood. */
export function AmountInput({ value, label, optional, onChange }: Props): VNode {
  const t = useAmountText();
  const field = useRef<HTMLInputElement>(null);
  const amount = readAmount(value, t);
  const fault = amount === undefined && value !== "" ? t.unreadable : "";
  useLayoutEffect(() => field.current?.setCustomValidity(fault), [fault]);
  return (
    <input
      ref={field}
      aria-label={label}
      required={!optional}
      autocomplete="off"
      maxLength={40}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      onBlur={() => amount !== undefined && onChange(writeAmount(amount, t))}
    />
  );
}
