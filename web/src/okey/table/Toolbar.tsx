import type { VNode } from "preact";
import { Button } from "../../ui/Button.tsx";
import type { TableView } from "../types.gen.ts";
import type { Desk } from "./desk.ts";
import { useText } from "./text.ts";

interface Props {
  table: TableView;
  desk: Desk;
  onOpen: (dialog: "join" | "keys") => void;
}

export function Toolbar({ table, desk, onOpen }: Props): VNode {
  const t = useText().tools;
  const isOpen = table.status === "in_progress";
  const canJoin = !table.deal && isOpen && table.moves_made.length === 0;
  const tool = (kind: "undo" | "redo" | "finish" | "abandon") => () => desk.edit({ kind });
  return (
    <div class="toolbar">
      <Button
        kind="quiet"
        icon="undo"
        label={t.undo}
        disabled={!table.can_undo}
        onClick={tool("undo")}
      />
      <Button
        kind="quiet"
        icon="redo"
        label={t.redo}
        disabled={!table.can_redo}
        onClick={tool("redo")}
      />
      {!table.deal && (
        <Button
          kind="quiet"
          icon="pencil"
          label={t.mend}
          disabled={table.blank}
          onClick={() => desk.mend()}
        />
      )}
      <Button kind="quiet" icon="keyboard" label={t.keys} onClick={() => onOpen("keys")} />
      <span class="toolbar-gap" />
      {canJoin && (
        <Button kind="quiet" onClick={() => onOpen("join")}>
          {t.join}
        </Button>
      )}
      {isOpen && !canJoin && (
        <Button kind="quiet" onClick={tool("finish")}>
          {t.finish}
        </Button>
      )}
      {isOpen && !table.blank && (
        <Button kind="quiet" onClick={tool("abandon")}>
          {t.abandon}
        </Button>
      )}
    </div>
  );
}
