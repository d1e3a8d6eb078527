//! `bindgen FOLDER PART.wasm...` generates the app's bindings and types.
//!
//! It shares the engine's lock file, which keeps the two halves of wasm-bindgen at one version. It is
//! an example because `cargo install --git` fails on a repository with two binaries.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("usage: bindgen FOLDER PART.wasm...")?;
    for part in paths {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(part)
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(false)
            .generate(&folder)?;
    }
    Ok(fs::write(folder.join("types.ts"), kiebitz_engine::typescript())?)
}
