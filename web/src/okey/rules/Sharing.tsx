import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { link, navigate } from "../../shell/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { useRulesText } from "../text.ts";
import type { Rules } from "../types.gen.ts";
import { queryOf, rulesLink } from "./link.ts";

/** Gives the chosen rules as a link, and opens one that was made on another hakem. */
export function Sharing({ rules }: { rules?: Rules }): VNode {
  const t = useRulesText().sharing;
  const [copied, setCopied] = useState<string>();
  const [pasted, setPasted] = useState("");
  const address = rules && rulesLink(rules);

  async function copy(text: string): Promise<void> {
    // Where the clipboard is refused, the field can still be copied by hand.
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => undefined,
    );
  }

  return (
    <Panel title={t.title}>
      {address && (
        <div class="with-button">
          <Field label={t.link}>
            <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
          </Field>
          <Button icon={copied === address ? "check" : undefined} onClick={() => copy(address)}>
            {copied === address ? t.copied : t.copy}
          </Button>
        </div>
      )}
      <form
        class="with-button"
        onSubmit={(event) => {
          event.preventDefault();
          navigate(`${link("/okey/rules")}?${queryOf(pasted)}`);
        }}
      >
        <Field label={t.received}>
          <input
            required
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </Field>
        <Button submit>{t.open}</Button>
      </form>
    </Panel>
  );
}
