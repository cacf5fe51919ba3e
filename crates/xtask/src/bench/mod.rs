//! `cargo xtask bench [NAME]` runs the benchmarks, each of which has a module here.

mod levels;
mod rooms;
mod solver;
mod table;

use anyhow::Result;
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct Options {
    /// The benchmark to run; without it, all of them
    name: Option<Benchmark>,
    #[command(flatten)]
    solver: solver::Options,
    #[command(flatten)]
    levels: levels::Options,
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    /// The game: response, idle frames and the site's download
    Table,
    /// The kiosk: 100,000 games over a simulated year
    Soak,
    /// The solver: beside its peers, on two threads, and with its book natively and in WASM
    Solver,
    /// The opponent: a tournament of its levels, and the wait for a hint or a review in Chromium
    Levels,
    /// The server: 500 and then 5,000 games at once
    Rooms,
}

impl Benchmark {
    fn run(self, options: &Options) -> Result<()> {
        match self {
            Self::Table => table::run(),
            Self::Soak => table::soak(),
            Self::Solver => solver::run(&options.solver),
            Self::Levels => levels::run(&options.levels),
            Self::Rooms => rooms::run(),
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    match options.name {
        Some(benchmark) => benchmark.run(options),
        None => Benchmark::value_variants()
            .iter()
            .try_for_each(|benchmark| benchmark.run(options)),
    }
}
