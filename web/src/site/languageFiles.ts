/** The files of the languages, which are fetched and kept only when chosen. */
import { keep, ROOT, type SiteFile } from "./files.ts";

/** The build lists the files here, because a script cannot hold the hashes of its own imports. */
const LIST = "languages.json";

export function languageOf(address: string): string | undefined {
  return /assets\/language-([a-z]+)-[^/]*$/.exec(address)?.[1];
}

export async function languageFiles(): Promise<SiteFile[]> {
  return (await fetch(ROOT + LIST)).json();
}

export async function keepLanguage(code: string): Promise<void> {
  const files = await languageFiles();
  await Promise.all(files.filter(({ path }) => languageOf(path) === code).map(keep));
}
