import type { VNode } from "preact";
import { useFormat } from "../../../shell/i18n.ts";
import { saveFile } from "../../../shell/saveFile.ts";
import { useLoad } from "../../../shell/useLoad.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorNotice } from "../../../ui/Notice.tsx";
import { Progress } from "../../../ui/Progress.tsx";
import { api } from "../../api.gen.ts";
import { useErrorTexts, useSolveText } from "../../text.ts";
import type { BookStatus } from "../../types.gen.ts";
import { minutes, startSolve } from "./solving.ts";

interface Props {
  name: string;
  status: BookStatus;
}

/** Says what a solve would give and take, before anything is started. */
export function SolveOffer({ name, status }: Props): VNode {
  const t = useSolveText();
  const format = useFormat();
  const errorTexts = useErrorTexts();
  const { value: plan, error, reload } = useLoad((signal) => api.planSolve(name, signal), [name]);
  if (error != null) return <ErrorNotice error={error} texts={errorTexts} reload={reload} />;
  if (!plan) return <Progress label={t.planning} />;
  const isRankingOnly = plan.detail === "ranking";
  if (isRankingOnly && status.book?.fit === "ranking") {
    return (
      <>
        <p>{t.chancesTooLarge}</p>
        <SolveElsewhere name={name} status={status} />
      </>
    );
  }
  const needed = format.number(plan.gigabytes, 1);
  if (plan.gigabytes > plan.allowed_gigabytes) {
    return (
      <>
        <p>{t.tooLarge(needed, format.number(plan.allowed_gigabytes, 1))}</p>
        <Button onClick={reload}>{t.checkAgain}</Button>
        <SolveElsewhere name={name} status={status} />
      </>
    );
  }
  return (
    <>
      <p>
        {t.cost(minutes(plan.seconds), needed, format.number(plan.book_megabytes))}{" "}
        {isRankingOnly &&
          !status.is_coarse &&
          (status.book?.fit === "bound" ? t.rankingForChances : t.rankingOnly)}
      </p>
      <Button kind="primary" onClick={() => startSolve(name, plan)}>
        {t.solve}
      </Button>
    </>
  );
}

function SolveElsewhere({ name, status }: Props): VNode {
  const t = useSolveText();
  const save = (): void => saveFile(`${name}.toml`, new Blob([status.rules_file]));
  return (
    <>
      <p>
        {t.elsewhere}
        <code class="own-line">
          hakem okey solve --rules {name}.toml --output {name}.book
        </code>
      </p>
      <Button icon="download" onClick={save}>
        {t.saveRules}
      </Button>
    </>
  );
}
