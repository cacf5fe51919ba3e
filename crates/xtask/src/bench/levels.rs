//! Benchmarks the opponent with a tournament of its levels, and then times hints and reviews in
//! Chromium.

use std::process::Command;

use anyhow::{Result, ensure};
use clap::Args;

use crate::{project, web};

#[derive(Args)]
#[group(id = "levels")]
#[command(next_help_heading = "Options of the levels' benchmark")]
pub struct Options {
    /// How many games each pair of levels plays; 0 skips the tournament
    #[arg(long, value_name = "N", default_value_t = 400)]
    games: u32,
    /// The rules that the tournament is played by, such as 8x7 or popout
    #[arg(long, value_name = "RULES", default_value = "7x6")]
    rules: String,
    /// How many full games are reviewed and given hints; 0 skips the browser
    #[arg(long, value_name = "N", default_value_t = 100)]
    reviews: u32,
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(
        options.reviews == 0 || project::root().join("web/node_modules").is_dir(),
        "this benchmark drives a browser; run `npm ci` in web/ first"
    );
    // Both parts run before an error is returned, so that a missed target in one does not hide the
    // other's figures.
    let strength = tournament(options.games, &options.rules);
    strength.and(waits_in_chromium(options.reviews))
}

fn tournament(games: u32, rules: &str) -> Result<()> {
    if games == 0 {
        return Ok(());
    }
    project::run(
        project::cargo()
            .args(["run", "--quiet", "--release", "--package", "c4-coach"])
            .args(["--example", "tournament", "--", &games.to_string(), rules]),
    )
}

fn waits_in_chromium(reviews: u32) -> Result<()> {
    if reviews == 0 {
        return Ok(());
    }
    let site = project::target().join("worker");
    web::worker::write(&site)?;
    project::run(
        Command::new("node")
            .args(["web/tests/browser/levels.bench.js", &reviews.to_string()])
            .env("SITE", site)
            .current_dir(project::root()),
    )
}
