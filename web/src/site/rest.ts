/** Loads the second half of the module when the first asks for it: see `bundles.rs` in `crates/worker`. */

/** What the first half exports, which the second shares. */
export type Exports = WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };

let source: { first: Exports; compile: () => Promise<WebAssembly.Module> };

export function offerRest(first: Exports, compile: () => Promise<WebAssembly.Module>): void {
  source = { first, compile };
}

/** The name and the callback are those of `wasm_split_helpers`, which asks again after a failure. */
export async function __wasm_split_load_rest(callback: number, data: number): Promise<void> {
  const { first, compile } = source;
  const isLoaded = await compile()
    .then((rest) => WebAssembly.instantiate(rest, { __wasm_split: first }))
    .then(Boolean, () => false);
  first.__indirect_function_table.get(callback)(data, isLoaded);
}
