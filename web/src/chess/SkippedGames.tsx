import type { VNode } from "preact";
import { InEnglish, Notice } from "../ui/Notice.tsx";
import { PASTED } from "./start/draft.ts";
import { useText } from "./text.ts";
import type { Skipped } from "./types.gen.ts";

export function SkippedGames({
  skipped,
  count,
}: {
  skipped: Skipped[];
  count: number;
}): VNode | null {
  const t = useText();
  if (count === 0) return null;
  return (
    <Notice tone="warn">
      <p>{t.skipped.count(count)}</p>
      <ul class="chess-list small">
        {skipped.map(({ file, game, line, move, problem }, index) => (
          <li key={index}>
            {file !== PASTED && `${file}: `}
            {t.skipped.place(game, line)}
            {move && `, ${move}`}: {t.problem(problem)}
            {"detail" in problem && <InEnglish text={problem.detail} />}
            {"message" in problem && <InEnglish text={problem.message} />}
          </li>
        ))}
      </ul>
      {count > skipped.length && <p class="small">{t.skipped.rest}</p>}
    </Notice>
  );
}
