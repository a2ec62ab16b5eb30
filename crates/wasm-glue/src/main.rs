//! Runs wasm-bindgen as `kinkou-wasm-glue MODULE FOLDER`.
//!
//! Its command must have the very version that the module was built with. As a library it gets that from
//! `Cargo.lock`, and there is nothing to install.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("name the module and a folder".into());
    };
    let mut glue = wasm_bindgen_cli_support::Bindgen::new();
    glue.input_path(module)
        .out_name("solver")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true);
    glue.remove_name_section(true).remove_producers_section(true);
    Ok(glue.generate(folder)?)
}
