//! The project's chores: `cargo xtask web` builds the site, `cargo xtask bench` measures.

mod bench;
mod project;
mod web;

use clap::Parser;

/// Builds the site and runs the benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the static site to dist/
    Web(web::Options),
    /// Run the benchmarks
    Bench(bench::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Web(options) => web::run(&options),
        Task::Bench(options) => bench::run(&options),
    }
}
