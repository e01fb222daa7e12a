import type { VNode } from "preact";
import { Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { useNames, useText } from "./text.ts";
import type { Animal, Zoo } from "./types.gen.ts";

const PICTURES: Record<Animal, string> = {
  lion: "🦁",
  cheetah: "🐆",
  elephant: "🐘",
  crocodile: "🐊",
  rhino: "🦏",
  penguin: "🐧",
};

export function ZooRound({ zoo }: { zoo: Zoo }): VNode {
  const t = useText();
  const names = useNames();
  return (
    <Panel title={names.game("zoo")}>
      <ol class="fair-chips fair-prizes" data-testid="fair-result">
        {zoo.animals.map((animal, index) => (
          <li key={index}>
            <span class="fair-headline" aria-hidden="true">
              {PICTURES[animal]}
            </span>
            <small>{names.word(animal)}</small>
          </li>
        ))}
      </ol>
      <Notice>{t.chain.zooUnconfirmed}</Notice>
      <h3>{t.working.title}</h3>
      <p class="muted">{t.chain.zooWorking}</p>
      <code>{`HMAC-SHA256(${zoo.hash}, ${zoo.salt})`}</code>
      {zoo.words.map((word, index) => (
        <code key={index}>
          {`0x${word.toString(16).padStart(8, "0")} mod 20 = ${zoo.remainders[index]}`}
        </code>
      ))}
    </Panel>
  );
}
