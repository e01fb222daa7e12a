import type { VNode } from "preact";
import { useShellText } from "../shell/text.ts";
import type { Stamp } from "../shell/types.gen.ts";

interface Props {
  stamp: Stamp;
  /** Translations of the settings' names. */
  names?: Record<string, string>;
}

/** Says how a figure was made. */
export function MethodStamp({ stamp, names }: Props): VNode {
  const t = useShellText().stamp;
  const entries = [
    [t.engine, `${stamp.engine} ${stamp.version}`],
    [t.model, stamp.model],
    ...Object.entries(stamp.settings).map(([name, value]) => [names?.[name] ?? name, value]),
  ];
  return (
    <dl class="stamp">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
