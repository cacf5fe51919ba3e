//! `cargo xtask bench [NAME]`: one module a benchmark.

mod table;

use anyhow::Result;
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct Options {
    /// The benchmark to run; without it, all of them
    name: Option<Benchmark>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    /// The game: response, memory, idle frames and the site's download
    Table,
}

impl Benchmark {
    fn run(self) -> Result<()> {
        match self {
            Self::Table => table::run(),
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    match options.name {
        Some(benchmark) => benchmark.run(),
        None => Benchmark::value_variants()
            .iter()
            .try_for_each(|benchmark| benchmark.run()),
    }
}
