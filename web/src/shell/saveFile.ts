/** Hands a document to the browser's downloads. */
export function saveFile(name: string, content: Blob): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  // The download reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
