import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../shell/saveFile.ts";
import { getFile } from "../shell/transport.ts";
import { Button } from "../ui/Button.tsx";
import { ErrorNotice } from "../ui/Notice.tsx";
import { useText } from "./text.ts";

/** Saves the whole store as the one file that the program keeps too. */
export function SaveData(): VNode {
  const [error, setError] = useState<unknown>();
  const save = async (): Promise<void> => {
    setError(undefined);
    saveFile("hakem.sqlite", await getFile("/backup"));
  };
  return (
    <>
      <Button onClick={() => save().catch(setError)}>{useText().saveData}</Button>
      <ErrorNotice error={error} />
    </>
  );
}
