//! Joins the page's modules into one `main.js`, with esbuild.

use std::{path::Path, process::Command};

use anyhow::Result;

use super::files;
use crate::project;

/// Writes the page's scripts. wasm-bindgen's `game.js` stays a separate file, so that tests can
/// replace it.
pub fn write(site: &Path) -> Result<()> {
    let root = project::root();
    if !root.join("web/node_modules/esbuild").is_dir() {
        eprintln!(
            "Going on without esbuild, so the page starts later. `npm ci` in web/ installs it."
        );
        return files::copy(&root.join("web/page"), site, |name| {
            name.ends_with(".js") && !name.starts_with("sw/") && !name.starts_with("loader/")
        });
    }
    let mut node = Command::new("node");
    project::run(node.arg(root.join("web/tools/bundle.js")).arg(site))
}
