//! Builds the computer's Web Worker, which the page loads only when it is first needed.

use std::path::Path;

use anyhow::Result;
use fs_err as fs;

use crate::project;

const TARGET: &str = "wasm32-unknown-unknown";

/// Puts `worker.js` and its `worker.wasm` in `folder`.
pub fn write(folder: &Path) -> Result<()> {
    // The worker is optimised for speed, unlike the game, because most of its size is the opening
    // book.
    project::run(
        project::cargo_without_local_paths(TARGET)
            .args(["rustc", "--package", "c4-worker"])
            .args(["--release", "--target", TARGET])
            .args(["--", "-C", "lto=fat", "-C", "strip=symbols"]),
    )?;
    let module = project::target()
        .join(TARGET)
        .join("release/c4_worker.wasm");
    fs::create_dir_all(folder)?;
    for (source, name) in [
        (&*module, "worker.wasm"),
        ("web/page/worker.js".as_ref(), "worker.js"),
    ] {
        fs::copy(project::root().join(source), folder.join(name))?;
    }
    Ok(())
}
