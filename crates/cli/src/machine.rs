//! Decides how many threads and how much memory a solver may use.

use std::{io, num::NonZeroUsize, thread};

use c4_engine::Solver;
use clap::value_parser;

/// A thread may take this many megabytes of address space: its stack, and the 128 MB that glibc
/// maps for its heap.
const THREAD_MB: u64 = 132;
/// The program and its book fit in this many megabytes.
const PROGRAM_MB: u64 = 64;

#[derive(clap::Args)]
pub struct Machine {
    /// How many threads search the classic board [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The megabytes of memory for positions already proved
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = value_parser!(u16).range(1..))]
    table: u16,
}

impl Machine {
    /// Refuses more threads than the process's memory limit holds, because a thread that starts
    /// and then finds no memory aborts the program.
    pub fn threads(&self) -> io::Result<NonZeroUsize> {
        let spare = (memory_limit() >> 20).saturating_sub(u64::from(self.table) + PROGRAM_MB);
        let most =
            NonZeroUsize::MIN.saturating_add((spare / THREAD_MB).try_into().unwrap_or(usize::MAX));
        match self
            .threads
            .and_then(|count| NonZeroUsize::new(count.into()))
        {
            None => {
                Ok(thread::available_parallelism()
                    .map_or(NonZeroUsize::MIN, |cores| cores.min(most)))
            }
            Some(asked) if asked <= most => Ok(asked),
            Some(asked) => Err(io::Error::other(format!(
                "There is not enough memory for {asked} threads. Please use --threads {most} or fewer."
            ))),
        }
    }

    /// Returns a solver with one thread and no book.
    pub fn solver(&self) -> io::Result<Solver> {
        Solver::new(usize::from(self.table).saturating_mul(1 << 20)).map_err(io::Error::other)
    }
}

/// Returns the lower of `ulimit -v` and `ulimit -d`, in bytes.
fn memory_limit() -> u64 {
    cfg_select! {
        unix => {
            let limits = [rlimit::Resource::AS, rlimit::Resource::DATA].map(|limit| limit.get_soft());
            limits.into_iter().flatten().min().unwrap_or(u64::MAX)
        }
        _ => { u64::MAX }
    }
}
