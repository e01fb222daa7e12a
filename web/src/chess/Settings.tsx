/** How games are analysed. The browser remembers each choice. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useObservable } from "../shell/observable.ts";
import { Setting } from "../shell/settings.ts";
import { Button } from "../ui/Button.tsx";
import { Field } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Choice } from "./controls.tsx";
import { useText } from "./text/index.ts";
import type { KnownEngine, Settings, Setup } from "./types.gen.ts";

const FROM_FILE = "file";
const DEPTHS = ["6", "10", "14", "18", "20", "22"] as const;
const DEEPER_BY = 4;
const DEEPEST = 28;

const engine = new Setting<string>("chess.engine", "");
const second = new Setting<string>("chess.second-engine", "");
const depth = new Setting("chess.depth", "18", DEPTHS);
const recheck = new Setting("chess.recheck", "deeper", ["deeper", "deepest", "none"]);
const thresholds = new Setting<string>("chess.thresholds", "");

const working = (setup: Setup | undefined): KnownEngine[] =>
  setup?.engines.filter(({ id }) => id) ?? [];

/** The remembered choices, as far as the engines that they name are still there. */
export function useSettings(setup: Setup | undefined): Settings {
  const paths = working(setup).map(({ path }) => path);
  const [wanted, wantedSecond] = [useObservable(engine), useObservable(second)];
  const first = wanted === FROM_FILE ? undefined : paths.includes(wanted) ? wanted : paths[0];
  const others = paths.filter((path) => path === wantedSecond && path !== first);
  const plies = Number(useObservable(depth));
  return {
    engines: first ? [first, ...others] : [],
    depth: plies,
    recheck: { deeper: plies + DEEPER_BY, deepest: DEEPEST, none: null }[useObservable(recheck)],
    thresholds: useObservable(thresholds),
  };
}

export function SettingsFields({ setup }: { setup: Setup }): VNode {
  const t = useText().settings;
  const settings = useSettings(setup);
  const [first, other = ""] = settings.engines;
  const engines = working(setup);
  const options = engines.map(
    ({ id, path }) => [path, `${id?.name} ${id?.version} (${path})`] as const,
  );
  const [chosenDepth, chosenRecheck] = [useObservable(depth), useObservable(recheck)];
  return (
    <>
      {engines.length === 0 && <Notice tone="warn">{t.noEngine}</Notice>}
      {setup.engines
        .filter(({ id }) => !id)
        .map(({ path }) => (
          <Notice key={path} tone="warn">
            {t.broken(path)}
          </Notice>
        ))}
      <div class="columns chess-fields">
        <Choice
          label={t.engine}
          hint={engines.find(({ path }) => path === first)?.outdated ? t.outdated : undefined}
          value={first ?? FROM_FILE}
          options={[...options, [FROM_FILE, t.fromFile]]}
          onChange={(path) => engine.set(path)}
        />
        {first && engines.length > 1 && (
          <Choice
            label={t.second}
            value={other}
            options={[["", t.none], ...options.filter(([path]) => path !== first)]}
            onChange={(path) => second.set(path)}
          />
        )}
        {first && (
          <Choice
            label={t.depth}
            value={chosenDepth}
            options={DEPTHS.map((plies) => [plies, plies])}
            onChange={(plies) => depth.set(plies)}
          />
        )}
        {first && (
          <Choice
            label={t.recheck}
            value={chosenRecheck}
            options={[
              ["deeper", t.atDepth(Number(chosenDepth) + DEEPER_BY)],
              ["deepest", t.atDepth(DEEPEST)],
              ["none", t.none],
            ]}
            onChange={(choice) => recheck.set(choice)}
          />
        )}
      </div>
      <Thresholds defaults={setup.thresholds} />
    </>
  );
}

function Thresholds({ defaults }: { defaults: string }): VNode {
  const t = useText().settings;
  const [text, setText] = useState(thresholds.value || defaults);
  const edit = (next: string): void => {
    setText(next);
    thresholds.set(next === defaults ? "" : next);
  };
  return (
    <details>
      <summary>{text === defaults ? t.thresholds : t.ownThresholds}</summary>
      <div class="stack chess-folded">
        <Field label={t.thresholdsFile} hint={t.thresholdsHint}>
          <textarea
            class="mono"
            rows={12}
            spellcheck={false}
            value={text}
            onInput={(event) => edit(event.currentTarget.value)}
          />
        </Field>
        <div>
          <Button onClick={() => edit(defaults)}>{t.reset}</Button>
        </div>
      </div>
    </details>
  );
}
