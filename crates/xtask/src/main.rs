//! `cargo xtask` builds the site and the archives, and runs the benchmarks.

mod bench;
mod package;
mod project;
mod web;

use clap::Parser;

/// Builds the site and the archives, and runs the benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the static site to dist/
    Web(web::Options),
    /// Write archives of the desktop programs and of the site, and Debian packages, to packages/
    Package(package::Options),
    /// Run the benchmarks
    Bench(bench::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Web(options) => web::run(&options),
        Task::Package(options) => package::run(&options),
        Task::Bench(options) => bench::run(&options),
    }
}
