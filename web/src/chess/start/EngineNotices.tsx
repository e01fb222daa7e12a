import type { VNode } from "preact";
import { IS_SITE } from "#host";
import { useShellText } from "../../shell/text.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useText } from "../text.ts";
import type { KnownEngine } from "../types.gen.ts";

/** Says that there is no engine, and which programs did not answer as one. */
export function EngineNotices({ engines }: { engines: KnownEngine[] }): VNode {
  const t = useText().settings;
  const { details } = useShellText();
  const broken = engines.filter(({ id }) => !id);
  return (
    <>
      {!IS_SITE && broken.length === engines.length && <Notice tone="warn">{t.noEngine}</Notice>}
      {broken.map(({ path, problem }) => (
        <Notice key={path} tone="warn">
          <p class="chess-name">{IS_SITE ? t.notLoaded : t.broken(path)}</p>
          <details>
            <summary>{details}</summary>
            <code lang="en">{problem}</code>
          </details>
        </Notice>
      ))}
    </>
  );
}

/** Its place is given only where the name alone would not tell it from another. */
export function engineTitle(engine: KnownEngine, all: KnownEngine[]): string {
  const hasTwin = all.some((other) => other !== engine && nameOf(other) === nameOf(engine));
  return hasTwin ? `${nameOf(engine)} (${engine.path})` : nameOf(engine);
}

function nameOf({ id }: KnownEngine): string {
  return `${id?.name} ${id?.version}`;
}
