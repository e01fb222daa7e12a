/** The controls that the forms are made of. */
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/Button.tsx";
import { Field } from "../ui/Field.tsx";
import { Panel } from "../ui/Panel.tsx";
import { type Fields, type Form, gameForm, gamesAt } from "./fields.ts";
import { useNames, useText } from "./text.ts";
import type { Catalogue, GameForm, Setting, SettingForm } from "./types.gen.ts";

interface TextProps {
  form: Form;
  name: string;
  label: string;
  hint?: string;
  example?: string;
  required?: boolean;
}

/** A field whose text the browser must leave exactly as it is. */
export function TextInput({ form, name, label, hint, example, required }: TextProps): VNode {
  return (
    <Field label={label} hint={hint}>
      <input
        class="mono"
        value={form.draft[name] ?? ""}
        placeholder={example}
        required={required}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => form.change({ [name]: event.currentTarget.value })}
      />
    </Field>
  );
}

interface MenuProps {
  label: string;
  hint?: string;
  value: string;
  options: { value: string; text: string }[];
  onChange: (value: string) => void;
}

export function Menu({ label, hint, value, options, onChange }: MenuProps): VNode {
  // A link can hold a value that the menu lacks, and the menu must not pretend otherwise.
  const known = options.some((option) => option.value === value);
  return (
    <Field label={label} hint={hint}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {(known ? options : [{ value, text: value }, ...options]).map((option) => (
          <option key={option.value} value={option.value}>
            {option.text}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface OperatorProps extends Omit<MenuProps, "label" | "options"> {
  catalogue: Catalogue;
  /** Offers only the sites that have such a game. */
  offers?: (game: GameForm) => boolean;
}

export function OperatorMenu({ catalogue, offers = () => true, ...menu }: OperatorProps): VNode {
  const t = useText();
  const sites = catalogue.operators.filter(({ games }) => games.some(offers));
  const options = sites.map(({ operator, title }) => ({ value: operator, text: title }));
  return (
    <Menu {...menu} label={t.operator} options={[{ value: "", text: t.unknown }, ...options]} />
  );
}

interface FormProps {
  form: Form;
  title: string;
  action: string;
  children: ComponentChildren;
}

export function FormPanel({ form, title, action, children }: FormProps): VNode {
  return (
    <Panel title={title}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          form.submit();
        }}
      >
        {children}
        <Button kind="primary" submit>
          {action}
        </Button>
      </form>
    </Panel>
  );
}

interface PlayProps {
  form: Form;
  catalogue: Catalogue;
  /** Settings that make no difference to this form. */
  omit?: Setting[];
  offers?: (game: GameForm) => boolean;
}

/** The site, the game, its settings and the seed pair. */
export function PlayInputs({ form, catalogue, omit = [], offers = () => true }: PlayProps): VNode {
  const t = useText();
  const names = useNames();
  const { operator = "", game = "" } = form.draft;
  const current = gameForm(catalogue, form.draft);
  const settings = current?.settings ?? [];
  const shown = settings.filter(({ setting }) => !omit.includes(setting));
  const client = current?.client_input ?? "client_seed";
  const offered = (fields: Fields): GameForm[] => gamesAt(catalogue, fields).filter(offers);

  const changeGame = (choice: Fields): void => {
    const fresh: Fields = { operator, ...choice, result: "", at_least: "", at_most: "" };
    for (const { setting } of settings) fresh[setting] = "";
    // A default that is on show in a menu is the user's choice, not an assumption.
    for (const next of gameForm(catalogue, fresh)?.settings ?? []) {
      fresh[next.setting] = next.default ?? "";
    }
    form.change(fresh);
  };
  const changeSite = (operator: string): void => {
    const games = offered({ operator }).map((form): string => form.game);
    if (games.includes(game)) form.change({ operator, formula: "" });
    else changeGame({ operator, game: games[0] ?? "" });
  };
  return (
    <>
      <div class="columns fair-narrow">
        <OperatorMenu {...{ catalogue, offers }} value={operator} onChange={changeSite} />
        <Menu
          label={t.game}
          value={game}
          options={offered(form.draft).map(({ game }) => ({ value: game, text: names.game(game) }))}
          onChange={(game) => changeGame({ game })}
        />
      </div>
      <TextInput
        form={form}
        name="server_seed"
        {...(client === "salt"
          ? { label: t.chain.hash }
          : { label: t.serverSeed, hint: t.seedHint })}
        required
      />
      <TextInput form={form} name="client_seed" label={t.clientInputs[client]} />
      {client !== "salt" && <TextInput form={form} name="hash" label={t.savedHash} />}
      {shown.length > 0 && (
        <div class="columns fair-narrow">
          {shown.map((setting) => (
            <SettingInput key={setting.setting} form={form} setting={setting} />
          ))}
        </div>
      )}
    </>
  );
}

/** Half a row shows no more of an example, and "0 to 24" that is cut short reads "0 to 2". */
const LONGEST_EXAMPLE = 14;

export function SettingInput({ form, setting }: { form: Form; setting: SettingForm }): VNode {
  const names = useNames();
  const name = setting.setting;
  const label = names.settings[name];
  if (setting.choices.length === 0) {
    const allowed = names.allowed(setting.allowed);
    const help = allowed.length > LONGEST_EXAMPLE ? { hint: allowed } : { example: allowed };
    return <TextInput form={form} name={name} label={label} {...help} />;
  }
  const options = setting.choices.map((value) => ({ value, text: names.word(value) }));
  return (
    <Menu
      label={label}
      value={form.draft[name] || (setting.default ?? "")}
      options={setting.default === null ? [{ value: "", text: "–" }, ...options] : options}
      onChange={(value) => form.change({ [name]: value })}
    />
  );
}
