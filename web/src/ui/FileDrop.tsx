import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useShellText } from "../shell/text.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  /** Says what to drop here. */
  label: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** Takes files by dialog or by drop. A dropped folder gives the files in it. */
export function FileDrop({ label, accept, multiple, onFiles }: Props): VNode {
  const t = useShellText();
  const [hovering, setHovering] = useState(false);
  const give = (files: File[]): void => {
    if (files.length > 0) onFiles(multiple ? files : files.slice(0, 1));
  };
  return (
    <label
      class={`file-drop ${hovering ? "hovering" : ""}`}
      onDragOver={(event) => {
        event.preventDefault();
        setHovering(true);
      }}
      onDragLeave={() => setHovering(false)}
      onDrop={async (event) => {
        event.preventDefault();
        setHovering(false);
        const items = [...(event.dataTransfer?.items ?? [])];
        give((await Promise.all(items.map(filesOfItem))).flat());
      }}
    >
      <Icon name="upload" />
      <span>{label}</span>
      <span class="button plain">{multiple ? t.chooseFiles : t.chooseFile}</span>
      <input
        class="visually-hidden"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          give([...(input.files ?? [])]);
          // Otherwise choosing the same file again would do nothing.
          input.value = "";
        }}
      />
    </label>
  );
}

async function filesOfItem(item: DataTransferItem): Promise<File[]> {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return filesOfEntry(entry);
  const file = item.getAsFile();
  return file ? [file] : [];
}

async function filesOfEntry(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    return [
      await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesOfEntry))).flat());
  }
}
