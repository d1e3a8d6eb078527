//! `bindgen ENGINE.wasm FOLDER` generates the app's bindings and types.
//!
//! It shares the engine's lock file, which keeps the two halves of wasm-bindgen at one version. It is
//! an example because `cargo install --git` fails on a repository with two binaries.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let [wasm, folder]: [PathBuf; 2] = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))
        .try_into()
        .map_err(|_| "usage: bindgen ENGINE.wasm FOLDER")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(false)
        .generate(&folder)?;
    Ok(fs::write(folder.join("types.ts"), kiebitz_engine::typescript())?)
}
