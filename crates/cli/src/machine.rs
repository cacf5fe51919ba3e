//! How much of the machine a solver may use.

use std::{io, num::NonZeroUsize, thread};

use c4_engine::Solver;
use clap::value_parser;

#[derive(clap::Args)]
pub struct Machine {
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The size of the table of positions already proved
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = value_parser!(u16).range(1..))]
    table: u16,
}

impl Machine {
    pub fn threads(&self) -> NonZeroUsize {
        let asked = self
            .threads
            .and_then(|count| NonZeroUsize::new(count.into()));
        asked.unwrap_or_else(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }

    /// With one thread and no book.
    pub fn solver(&self) -> io::Result<Solver> {
        Solver::new(usize::from(self.table).saturating_mul(1 << 20)).map_err(io::Error::other)
    }
}
