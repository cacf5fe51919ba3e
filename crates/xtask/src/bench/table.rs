//! Benchmarks the game, first in a headless app and then as the full site in Chromium.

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
    web::build(Build::Full, None)?;
    // The download is measured through `c4 serve`.
    project::run(project::cargo().args(["build", "--package", "c4"]))?;
    for script in ["site", "frame", "resize"] {
        let mut node = Command::new("node");
        node.arg(format!("web/tests/browser/{script}.bench.js"));
        project::run(node.current_dir(project::root()))?;
    }
    Ok(())
}

/// Simulates a year in a shop. The build is optimised, because the tests' build would take hours.
pub fn soak() -> Result<()> {
    project::run(project::cargo().args(["bench", "--bench", "table", "--", "--soak=365"]))
}

/// Returns the headless benchmark's command. It has the tests' features and profile, so that Bevy
/// is not built again.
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
