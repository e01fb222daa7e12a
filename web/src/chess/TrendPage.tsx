import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useObservable } from "../shell/observable.ts";
import { link, navigate } from "../shell/router.ts";
import { useLoad } from "../shell/useLoad.ts";
import { Button } from "../ui/Button.tsx";
import { Field } from "../ui/Field.tsx";
import { ErrorNotice, Notice, Pending } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { api } from "./api.ts";
import { BatchPanel } from "./BatchPanel.tsx";
import { batch, runBatch } from "./batch.ts";
import { ModelChoice } from "./controls.tsx";
import { SettingsFields, useSettings } from "./Settings.tsx";
import { TrendPanel } from "./TrendPanel.tsx";
import { useText } from "./text/index.ts";
import type { Model } from "./types.gen.ts";

const PLAYER_LIST = "chess-stored-players";

export function TrendPage(props: { player: string | null }): VNode {
  const t = useText();
  const players = useLoad(api.players, []);
  const player = props.player || players.value?.[0];
  const [model, setModel] = useState<Model>("lichess");
  const found = useLoad(
    async (signal) => (player ? api.trend(player, model, signal) : undefined),
    [player, model],
  );
  if (!players.value) return <Pending {...players} />;
  if (!player) return <Notice>{t.history.empty}</Notice>;

  const choose = (name: string): void =>
    navigate(link("/chess/trend", { player: name }), { replace: true });
  const trends = found.value?.trends;
  return (
    <>
      <Panel>
        <div class="columns chess-fields">
          <Field label={t.trend.player}>
            <input
              key={player}
              list={PLAYER_LIST}
              defaultValue={player}
              onChange={(event) => choose(event.currentTarget.value)}
            />
          </Field>
          <ModelChoice value={model} onChange={setModel} />
        </div>
        <datalist id={PLAYER_LIST}>
          {players.value.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        {found.value && <Names player={player} names={found.value.names} onChange={found.reload} />}
      </Panel>
      {!trends && <Pending {...found} />}
      {trends?.length === 0 && <Notice>{t.trend.none}</Notice>}
      {trends && trends.length > 1 && <Notice>{t.trend.split}</Notice>}
      {trends?.map((trend) => (
        <TrendPanel key={JSON.stringify(trend.stamp)} trend={trend} />
      ))}
      <Again player={player} onEnd={found.reload} />
      <BatchPanel />
    </>
  );
}

function Names(props: { player: string; names: string[]; onChange: () => void }): VNode {
  const t = useText().trend;
  const [other, setOther] = useState("");
  const [error, setError] = useState<unknown>();
  const join = (event: Event): void => {
    event.preventDefault();
    api.joinNames([props.player, other]).then(props.onChange, setError);
  };
  return (
    <>
      <form class="row chess-inline-form" onSubmit={join}>
        <Field label={t.otherName}>
          <input
            list={PLAYER_LIST}
            value={other}
            onInput={(event) => setOther(event.currentTarget.value)}
          />
        </Field>
        <Button submit disabled={other.trim() === ""}>
          {t.join}
        </Button>
      </form>
      {props.names.length > 1 && (
        <div class="row">
          <span class="muted small">{t.names}</span>
          {props.names.map((name) => (
            <Button
              key={name}
              icon="close"
              label={t.separate(name)}
              onClick={() => api.separateName(name).then(props.onChange, setError)}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <ErrorNotice error={error} />
    </>
  );
}

function Again({ player, onEnd }: { player: string; onEnd: () => void }): VNode {
  const t = useText().trend;
  const setup = useLoad(api.setup, []);
  const settings = useSettings(setup.value);
  const isBusy = useObservable(batch)?.state === "running";
  return (
    <Panel title={t.again}>
      <p class="muted">{t.againWhy}</p>
      {setup.value ? <SettingsFields setup={setup.value} /> : <Pending {...setup} />}
      <div>
        <Button
          disabled={isBusy || !setup.value}
          onClick={() => runBatch(api.again(player, settings)).then(onEnd)}
        >
          {t.againButton}
        </Button>
      </div>
    </Panel>
  );
}
