//! Compares solvers on the same positions, without opening books.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{
    program::{SolverProgram, Stats},
    set::Set,
};

/// The solvers take turns for this many rounds, but no round starts after `TIME_LIMIT`.
const ROUNDS: usize = 9;
const TIME_LIMIT: Duration = Duration::from_secs(10);

pub fn against_peers(sets: &[Set], peers: &[SolverProgram]) -> Result<()> {
    let solvers = [
        &[SolverProgram::c4("c4", &["--no-book", "--threads", "1"])],
        peers,
    ]
    .concat();
    println!("\nOne thread, no book: means for a position");
    println!(
        "{:16} {:>9} {:16} {:>12} {:>12} {:>8}",
        "set", "positions", "solver", "ms", "nodes", "time/c4"
    );
    for set in sets {
        let (results, count) = (race(&solvers, set, Stats::work)?, set.cases.len());
        for (program, stats) in solvers.iter().zip(&results) {
            println!(
                "{:16} {count:9} {:16} {:12.4} {:12.0} {:8.2}",
                set.name,
                program.name,
                stats.work() * 1000.0 / count as f64,
                stats.nodes / count as f64,
                stats.work() / results[0].work(),
            );
        }
    }
    Ok(())
}

pub fn against_one_thread(set: &Set) -> Result<()> {
    let solvers =
        ["1", "2"].map(|threads| SolverProgram::c4(threads, &["--no-book", "--threads", threads]));
    let results = race(&solvers, set, |stats| stats.seconds)?;
    println!(
        "\nThreads on {} positions of {}: totals",
        set.cases.len(),
        set.name
    );
    println!(
        "{:7} {:>9} {:>9} {:>12} {:>8}",
        "threads", "seconds", "CPU", "nodes", "speed"
    );
    for (
        program,
        Stats {
            nodes,
            seconds,
            cpu_seconds,
        },
    ) in solvers.iter().zip(&results)
    {
        let speed = results[0].seconds / seconds;
        println!(
            "{:7} {seconds:9.2} {cpu_seconds:9.2} {nodes:12} {speed:8.2}",
            program.name
        );
    }
    Ok(())
}

/// Returns the statistics of each solver's quickest round.
fn race(solvers: &[SolverProgram], set: &Set, time: fn(Stats) -> f64) -> Result<Vec<Stats>> {
    let round = || {
        solvers
            .iter()
            .map(|program| program.solve(set))
            .collect::<Result<Vec<_>>>()
    };
    let start = Instant::now();
    let mut quickest = round()?;
    for _ in (1..ROUNDS).take_while(|_| start.elapsed() < TIME_LIMIT) {
        for (best, stats) in quickest.iter_mut().zip(round()?) {
            if time(stats) < time(*best) {
                *best = stats;
            }
        }
    }
    Ok(quickest)
}
