/** The two halves of the module, compiled once for all workers. */
import { load, type SiteFile } from "../files.ts";
import type { Modules } from "../protocol.ts";

const compile = async (file: SiteFile): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await (await load(file)).arrayBuffer());

export async function compileFirst(): Promise<Modules> {
  return { first: await compile(SITE.module) };
}

export async function compileRest(modules: Modules): Promise<WebAssembly.Module> {
  modules.rest ??= await compile(SITE.rest);
  return modules.rest;
}
