//! Writes the JavaScript bindings of the site's module: `bindings MODULE FOLDER`.
//!
//! The generator must be of the very version that the module was built with. As a library it is,
//! since one lock file holds both.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bindings MODULE FOLDER".into());
    };
    let mut generator = Bindgen::new();
    generator
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true);
    generator.generate(folder)?;
    Ok(())
}
