//! Splits the site's module in two, and writes its JavaScript bindings: `bindings MODULE FOLDER`.
//!
//! The generator must be of the very version that the module was built with. As a library it is,
//! since one lock file holds both.

use std::error::Error;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bindings MODULE FOLDER".into());
    };
    // A profiler needs the names of functions.
    let keeps_names = std::env::var_os("HAKEM_PROFILE").is_some();
    let whole = std::fs::read(module)?;
    let folder = Path::new(folder);
    let first = folder.join("hakem_worker.wasm");
    let mut options = Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &first;
    // The site's build puts `web/src/site/rest.ts` in the place of this file.
    options.link_name = "hakem-rest";
    for rest in transform(options)?.split_modules {
        // Writing it again drops its names, and the padding that relocations need.
        walrus::ModuleConfig::new()
            .generate_name_section(keeps_names)
            .parse_file(&rest)?
            .emit_wasm_file(rest)?;
    }

    Bindgen::new()
        .input_path(first)
        .web(true)?
        .keep_lld_exports(true)
        .demangle(false)
        .omit_default_module_path(true)
        .remove_name_section(!keeps_names)
        .generate(folder)?;
    Ok(())
}
