import type { ComponentChildren, VNode } from "preact";
import { saveFile } from "../../shell/saveFile.ts";
import { getFile } from "../../shell/transport.ts";
import { Button } from "../../ui/Button.tsx";
import type { AuditFilter, Export } from "../types.gen.ts";

const FILE_NAMES: Record<Export, string> = {
  csv: "hakem-audit.csv",
  json: "hakem-audit.json",
  money: "hakem-money.csv",
  report: "hakem-report.html",
};

interface Props {
  path: string;
  filter: AuditFilter;
  format: Export;
  disabled?: boolean;
  onError: (error: unknown) => void;
  children: ComponentChildren;
}

export function ExportButton({ path, filter, format, disabled, onError, children }: Props): VNode {
  const save = (): void => {
    onError(undefined);
    getFile(`${path}/export/${format}`, filter).then(
      (file) => saveFile(FILE_NAMES[format], file),
      onError,
    );
  };
  return (
    <Button icon="download" disabled={disabled} onClick={save}>
      {children}
    </Button>
  );
}
