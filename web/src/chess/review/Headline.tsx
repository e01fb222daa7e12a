/** Who played, how the game went, and how accurately. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Setting } from "../../shell/settings.ts";
import { knownFacts, SIDES, useFigures } from "../figures.ts";
import { useText } from "../text.ts";
import type { ChessReport, Model, Side } from "../types.gen.ts";

export const SITES = { "chess.com": "Chess.com", "lichess.org": "Lichess" };

/** The reader's name, as they last gave it: by choosing a side, or by fetching their games. */
export const ownName = new Setting<string>("chess.own-name", "");

export const gameOf = ({ start, moves }: ChessReport): string =>
  [start, ...moves.map(({ uci }) => uci)].join();

const chosenSide = signal<{ game: string; side: Side } | undefined>(undefined);

/** The reader's side: as they say now, as they said of another game, or as the store suggests. */
export function useOwnSide(report: ChessReport): [Side | undefined, (side: Side) => void] {
  const game = gameOf(report);
  const chosen = chosenSide.value?.game === game ? chosenSide.value.side : undefined;
  const choose = (side: Side): void => {
    chosenSide.value = { game, side };
    if (report[side] !== "?") ownName.value = report[side];
  };
  const named = SIDES.find((side) => report[side].toLowerCase() === ownName.value.toLowerCase());
  return [chosen ?? named ?? report.own_side ?? undefined, choose];
}

interface Props {
  report: ChessReport;
  model: Model;
  own: Side | undefined;
  onOwn: (side: Side) => void;
}

export function Headline({ report, model, own, onOwn }: Props): VNode {
  const t = useText();
  const write = useFigures();
  const { opening, site_accuracy: shown } = report;
  return (
    <div class="chess-headline">
      <h2 class="chess-name">{t.gameName(report, report.id)}</h2>
      <p class="muted small">
        {[
          ...knownFacts(report),
          ...(opening ? [`${t.openingName(opening.name)} (${opening.eco})`] : []),
        ].join(" · ")}
      </p>
      <Story report={report} side={own ?? report.lessons[0]?.side} />
      <fieldset class="chess-accuracies" aria-label={t.figures.title}>
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            title={t.study.played[side]}
            aria-pressed={side === own}
            onClick={() => onOwn(side)}
          >
            <span class="small">{side === own ? t.study.you(t.sides[side]) : t.sides[side]}</span>
            <strong>{write.accuracy(report.models[model][side].accuracy)}</strong>
            <span class="muted small">{t.figures.by(t.shortModels[model])}</span>
            {shown && (
              <span class="muted small">
                {SITES[shown.site]}: {write.accuracy(shown[side])}
              </span>
            )}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

function Story({ report, side }: { report: ChessReport; side: Side | undefined }): VNode {
  const t = useText().story;
  const { score } = useFigures();
  const { sentences, takeaways } = report.story;
  const takeaway = side && takeaways[side];
  return (
    <p class="chess-story small">
      {sentences.map((sentence) => t.sentence(sentence, score)).join(" ")}{" "}
      {takeaway && t.takeaway(takeaway)}
    </p>
  );
}
