import type { VNode } from "preact";
import { dictionary } from "../../shell/i18n.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useCardText } from "../cards/text.ts";
import type { Mode } from "../types.gen.ts";

const en = {
  title: "Keys",
  card: "Enter a card: its colour, then its number. B is blue, Y yellow and R red; M, S and K work too.",
  confirm: "Make the highlighted move",
  undo: "Undo. Ctrl+Z works too.",
  redo: "Redo",
  highlight: "Highlight another move",
  discard: "Discard the card in slot 3, or right-click it",
  play: "Play the cards in slots 1, 2 and 4, or click them",
  putBack: "Return the card in slot 3 to the deck, or click its ×",
  mend: "Correct a card entered earlier: name the wrong one, then the right one",
  join: "Join a game midway, or change its start",
  finish: "Finish the game: early, or with the plan that is shown",
  next: "Next game, once this one is over",
  help: "All keys",
};

const tr: typeof en = {
  title: "Tuşlar",
  card: "Kart gir: önce rengi, sonra sayısı. M mavi, S sarı, K kırmızı; B, Y ve R de çalışır.",
  confirm: "İşaretli hamleyi yap",
  undo: "Geri al. Ctrl+Z de çalışır.",
  redo: "Yinele",
  highlight: "Başka bir hamleyi işaretle",
  discard: "3. yuvadaki kartı at (ya da karta sağ tıkla)",
  play: "1, 2 ve 4. yuvadaki kartları oyna (ya da kartlara tıkla)",
  putBack: "3. yuvadaki kartı desteye geri koy (ya da × işaretine tıkla)",
  mend: "Önceden girilen bir kartı düzelt: önce yanlışını, sonra doğrusunu gir",
  join: "Oyuna ortasından başla ya da başlangıcı düzelt",
  finish: "Oyunu bitir: erken ya da gösterilen planı toplamış olarak",
  next: "Oyun bitince yenisine geç",
  help: "Bütün tuşlar",
};

const useText = dictionary(en, tr);

type Command = Exclude<keyof typeof en, "title">;

export function KeyList({ commands }: { commands: Command[] }): VNode {
  const t = useText();
  const keys: Record<Command, string[]> = {
    card: [useCardText().colourKeys.b, "6"],
    confirm: ["Enter"],
    undo: ["Backspace"],
    redo: ["Ctrl+Y"],
    highlight: ["↑", "↓"],
    discard: ["−", "3"],
    play: ["+", "1", "2", "4"],
    putBack: ["Delete", "3"],
    mend: ["E"],
    join: ["J"],
    finish: ["End"],
    next: ["N"],
    help: ["?"],
  };
  return (
    <dl class="key-list">
      {commands.map((command) => (
        <div key={command}>
          <dt>
            {keys[command].map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{t[command]}</dd>
        </div>
      ))}
    </dl>
  );
}

const EVERYWHERE: Command[] = [
  "confirm",
  "highlight",
  "discard",
  "play",
  "undo",
  "redo",
  "finish",
  "next",
];

export function KeysDialog({ mode, onClose }: { mode: Mode; onClose: () => void }): VNode {
  return (
    <Dialog title={useText().title} onClose={onClose}>
      <KeyList
        commands={
          mode === "assistant" ? ["card", ...EVERYWHERE, "putBack", "mend", "join"] : EVERYWHERE
        }
      />
    </Dialog>
  );
}
