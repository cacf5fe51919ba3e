//! `cargo xtask web`: the static site.

use anyhow::Result;
use clap::Args;

use crate::project;

#[derive(Args)]
pub struct Options {}

pub fn run(_: &Options) -> Result<()> {
    project::run(
        project::cargo()
            .args([
                "rustc",
                "--package",
                "connect-four",
                "--bin",
                "connect-four",
            ])
            .args(["--profile", "web", "--target", "wasm32-unknown-unknown"]),
    )
}
