//! The game's benchmark: first in a headless app, then the full site in Chromium.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::{
    project,
    web::{self, Build},
};

pub fn run() -> Result<()> {
    ensure!(
        project::root().join("node_modules").is_dir(),
        "this benchmark drives a browser; run `npm ci` first"
    );
    project::run(
        project::cargo()
            // The same features as the tests, so that Bevy is not built again.
            .args(["bench", "--workspace"])
            .args(["--profile", "dev", "--bench", "table"]),
    )?;
    web::build(Build::Full)?;
    project::run(
        Command::new("node")
            .arg("tests/browser/site.bench.js")
            .current_dir(project::root()),
    )
}
