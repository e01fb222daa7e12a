import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dictionary } from "../shell/i18n.ts";
import { readAmount, writeAmount } from "./amount.ts";

const useText = dictionary(
  { unreadable: "Write a sum like 1500000, 1.500.000, 400k or 1.5kk." },
  { unreadable: "Tutarı 1500000, 1.500.000, 400k ya da 1,5kk gibi yazın." },
);

interface Props {
  value: string;
  /** Names it where no label does. */
  label?: string;
  optional?: boolean;
  onChange: (text: string) => void;
}

/** A field for Yang. On leaving it, it shows in full what was understood. */
export function AmountInput({ value, label, optional, onChange }: Props): VNode {
  const { unreadable } = useText();
  const field = useRef<HTMLInputElement>(null);
  const amount = readAmount(value);
  const fault = amount === undefined && value !== "" ? unreadable : "";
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
      onBlur={() => amount !== undefined && onChange(writeAmount(amount))}
    />
  );
}
