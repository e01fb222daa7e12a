import type { VNode } from "preact";
import { useFormat } from "../../shell/i18n.ts";
import { link } from "../../shell/router.ts";
import { post } from "../../shell/transport.ts";
import { useLoad } from "../../shell/useLoad.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Table } from "../../ui/Table.tsx";
import { type Fields, gameForm, playFields, playOf, useForm, type ViewProps } from "../fields.ts";
import { FormPanel, PlayInputs, TextInput } from "../inputs.tsx";
import { Answer, FairError, HashVerdict, Notes, UnknownGame } from "../notices.tsx";
import { useNames } from "../text/names.ts";
import { useText } from "../text/page.ts";
import type { Reading, Verification, VerifyRequest } from "../types.gen.ts";
import { Drawing } from "./Drawing.tsx";
import { Working } from "./Working.tsx";

/** Where to look for the nonce of a result. Few seed pairs see more bets. */
const LIKELY_NONCES = "0..1000000";

export function VerifyView({ query, catalogue }: ViewProps): VNode {
  const t = useText();
  const form = useForm("/fair/verify", query, { game: "dice", nonce: "1" });
  const { submitted } = form;
  const game = gameForm(catalogue, submitted);
  const bet = useLoad(
    async (signal) => {
      if (!game || !query.has("nonce")) return undefined;
      const request: VerifyRequest = {
        play: playOf(game, submitted),
        nonce: submitted.nonce ?? "",
        result: submitted.result || null,
      };
      return post<Verification>("/fair/verify", request, signal);
    },
    [form.key],
  );

  const example = gameForm(catalogue, form.draft)?.example;
  const isAnswered = !form.edited && (bet.value !== undefined || bet.error != null || !game);
  return (
    <div class="fair-split">
      <FormPanel form={form} title={t.verify.title} action={t.verify.action}>
        <PlayInputs form={form} catalogue={catalogue} />
        <TextInput form={form} name="nonce" label={t.nonce} hint={t.nonceHint} required />
        <TextInput form={form} name="result" label={t.verify.seen} example={example} />
      </FormPanel>
      {isAnswered ? (
        <Answer>
          {!game && <UnknownGame game={submitted.game ?? ""} />}
          <FairError error={bet.error} />
          {bet.value && <Result bet={bet.value} fields={submitted} />}
          {bet.value && <Working bet={bet.value} />}
        </Answer>
      ) : (
        <Guide />
      )}
    </div>
  );
}

function Guide(): VNode {
  const t = useText();
  return (
    <Panel title={t.verify.guideTitle}>
      <ol class="stack fair-steps">
        {t.verify.guide.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p class="muted">{t.verify.proves}</p>
    </Panel>
  );
}

function Result({ bet, fields }: { bet: Verification; fields: Fields }): VNode {
  const t = useText();
  const format = useFormat();
  return (
    <Panel title={t.verify.resultTitle(useNames().game(bet.game), fields.nonce ?? "")}>
      <Drawing bet={bet} />
      {bet.payout !== null && (
        <p class="fair-centre">
          {t.payout}: <strong>{format.number(bet.payout, 4).replace(/0{1,2}$/, "")}×</strong>
        </p>
      )}
      {bet.result_matches !== null && <Comparison bet={bet} fields={fields} />}
      <HashVerdict check={bet.hash_check} hash={bet.server_seed_hash} />
      <Notes notes={bet.notes} />
      {bet.other_readings.length > 0 && <Readings readings={bet.other_readings} />}
      <p class="muted small">{t.verify.proves}</p>
    </Panel>
  );
}

function Comparison({ bet, fields }: { bet: Verification; fields: Fields }): VNode {
  const t = useText().verify;
  if (bet.result_matches) return <Notice tone="good">{t.same}</Notice>;
  if (bet.result_explained_by) {
    return <Notice tone="warn">{t.explained[bet.result_explained_by]}</Notice>;
  }
  const search = { ...playFields(fields), nonces: LIKELY_NONCES, result: fields.result ?? "" };
  return (
    <Notice tone="bad">
      <p>
        {t.different} <a href={link("/fair/replay", search)}>{t.findNonce}</a>
      </p>
      {bet.hash_check !== "match" && <p>{t.maybeHash}</p>}
    </Notice>
  );
}

function Readings({ readings }: { readings: Reading[] }): VNode {
  const t = useText();
  const quoted = (seed: string): VNode => <code class="fair-exact">“{seed}”</code>;
  return (
    <>
      <h3>{t.verify.readings}</h3>
      <Table
        label={t.verify.readings}
        rows={readings}
        columns={[
          { heading: t.serverSeed, cell: (row) => quoted(row.server_seed) },
          { heading: t.clientSeed, cell: (row) => quoted(row.client_seed) },
          {
            heading: t.result,
            cell: (row) => (row.result_matches ? `${row.result} ${t.verify.yours}` : row.result),
          },
        ]}
      />
    </>
  );
}
