//! The game's benchmark: first in a headless app, then the full site in Chromium.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::{
    project,
    web::{self, Build},
};

pub fn run() -> Result<()> {
    ensure!(
        project::root().join("web/node_modules").is_dir(),
        "this benchmark drives a browser; run `npm ci` in web/ first"
    );
    project::run(&mut headless())?;
    web::build(Build::Full)?;
    // The download is measured through `c4 serve`.
    project::run(project::cargo().args(["build", "--package", "c4"]))?;
    for script in ["site", "frame", "resize"] {
        let mut node = Command::new("node");
        node.arg(format!("web/tests/browser/{script}.bench.js"));
        project::run(node.current_dir(project::root()))?;
    }
    Ok(())
}

/// A year in a shop. It is optimised, since it would take hours in the tests' build.
pub fn soak() -> Result<()> {
    project::run(project::cargo().args(["bench", "--bench", "table", "--", "--soak=365"]))
}

/// With the same features and profile as the tests, so that Bevy is not built again.
fn headless() -> Command {
    let mut cargo = project::cargo();
    cargo.args([
        "bench",
        "--workspace",
        "--profile",
        "dev",
        "--bench",
        "table",
    ]);
    cargo
}
