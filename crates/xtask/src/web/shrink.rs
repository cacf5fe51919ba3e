//! Makes the WebAssembly smaller with Binaryen's `wasm-opt`.

use std::{path::Path, process::Command};

use anyhow::Result;

use crate::project;

pub fn in_place(wasm: &Path) -> Result<()> {
    let wasm_opt = project::root().join("web/node_modules/binaryen/bin/wasm-opt");
    if !wasm_opt.is_file() {
        eprintln!(
            "Going on without wasm-opt, so the download is larger. `npm ci` in web/ installs it."
        );
        return Ok(());
    }
    eprintln!("Shrinking the game with wasm-opt, which takes some minutes");
    project::run(
        Command::new("node")
            .arg(wasm_opt)
            .args(["-Oz", "--strip-debug", "--strip-producers"])
            .arg(wasm)
            .arg("--output")
            .arg(wasm),
    )
}
