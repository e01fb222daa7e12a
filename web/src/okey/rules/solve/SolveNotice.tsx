import "./solve.css";
import type { VNode } from "preact";
import { Button } from "../../../ui/Button.tsx";
import { ErrorNotice, Notice } from "../../../ui/Notice.tsx";
import { Progress } from "../../../ui/Progress.tsx";
import { useErrorTexts, useSolveText } from "../../text.ts";
import { minutes, solving } from "./solving.ts";

/** How the solve is going, or why it gave no book. It follows the player to the table. */
export function SolveNotice(): VNode | null {
  const t = useSolveText();
  const errorTexts = useErrorTexts();
  const solve = solving.value;
  if (!solve || solve.state === "done") return null;
  if (solve.state === "running") {
    const label = t.solving(solve.rules, minutes(solve.secondsLeft));
    return (
      <div class="book-panel">
        <Notice>
          <Progress label={label} fraction={solve.share} />
          <p>{t.keepOpen}</p>
          <Button onClick={solve.cancel}>{t.cancel}</Button>
        </Notice>
      </div>
    );
  }
  const dismiss = (): void => {
    solving.value = undefined;
  };
  return (
    <div class="book-panel">
      {solve.state === "failed" && <ErrorNotice error={solve.error} texts={errorTexts} />}
      <Notice tone="warn">
        <p>
          {solve.state === "lost" && t.lost} {t.unchanged}
        </p>
        <Button onClick={dismiss}>{t.dismiss}</Button>
      </Notice>
    </div>
  );
}
