import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function Button({ kind = "plain", icon, label, submit, ...props }: Props): VNode {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button ${kind}`}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      {icon && <Icon name={icon} />}
      {props.children}
    </button>
  );
}
