//! Benchmarks the solver. `docs/performance.md` has the figures and the method.

mod columns;
mod program;
mod race;
mod set;

use anyhow::Result;
use clap::{Args, ValueEnum};
use program::SolverProgram;
use set::Set;

use crate::project;

#[derive(Args)]
#[group(id = "solver")]
#[command(next_help_heading = "Options of the solver's benchmark")]
pub struct Options {
    /// Run only this part; may be repeated
    #[arg(long)]
    part: Vec<Part>,
    /// A file of `MOVES SCORE` lines, or its first N; may be repeated [default: the engine's own
    /// cases of 8 discs or more]
    #[arg(long, value_name = "FILE[:N]", value_parser = Set::read)]
    set: Vec<Set>,
    /// Another solver, which answers and ends as `c4 solve --stats` does; may be repeated
    #[arg(long, value_name = "NAME=COMMAND", value_parser = SolverProgram::peer)]
    peer: Vec<SolverProgram>,
    /// How many positions have all their columns scored
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    positions: usize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Each set on one thread without a book, beside the peers
    Peers,
    /// The last set on two threads against one
    Threads,
    /// All seven columns with the book
    Columns,
    /// The same in WASM, beside native, on a tenth of the positions
    Wasm,
}

pub fn run(options: &Options) -> Result<()> {
    project::run(project::cargo().args(["build", "--quiet", "--release", "--package", "c4"]))?;
    let own = [Set::own_cases()?];
    let sets = if options.set.is_empty() {
        &own[..]
    } else {
        &options.set
    };
    let wanted = |part| options.part.is_empty() || options.part.contains(&part);
    if wanted(Part::Peers) {
        race::against_peers(sets, &options.peer)?;
    }
    if let (true, Some(hardest)) = (wanted(Part::Threads), sets.last()) {
        race::against_one_thread(hardest)?;
    }
    if wanted(Part::Columns) {
        columns::natively(options.positions)?;
    }
    if wanted(Part::Wasm) {
        columns::in_wasm(options.positions / 10)?;
    }
    Ok(())
}
