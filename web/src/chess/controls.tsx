/** Small pieces that several chess pages share. */
import type { VNode } from "preact";
import { Field } from "../ui/Field.tsx";
import { MethodStamp } from "../ui/MethodStamp.tsx";
import { MODELS } from "./figures.ts";
import { useMethodText, useText } from "./text.ts";
import type { Method, Model, Stamp } from "./types.gen.ts";

interface ChoiceProps<T> {
  label: string;
  hint?: string;
  value: T;
  options: readonly (readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}

export function Choice<T extends string>({
  label,
  hint,
  value,
  options,
  onChange,
}: ChoiceProps<T>): VNode {
  return (
    <Field label={label} hint={hint}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function ModelChoice(props: { value: Model; onChange: (model: Model) => void }): VNode {
  const t = useText();
  const options = MODELS.map((model) => [model, t.models[model]] as const);
  return <Choice label={t.model} options={options} {...props} />;
}

export function ChessStamp({ method }: { method: Method }): VNode {
  const { models } = useText();
  const t = useMethodText();
  const worded: Stamp = {
    engine: method.engine ?? t.fromFile,
    version: "",
    model: method.model ? models[method.model] : "?",
    settings: Object.fromEntries(method.settings.map(([name, term]) => [name, t.term(term)])),
  };
  return <MethodStamp stamp={worded} names={t.names} />;
}
