//! Solvers side by side on the same positions, without books.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{
    contestant::{Contestant, Stats},
    set::Set,
};

/// The solvers take turns for so many rounds, or until a round ends after so long.
const ROUNDS: usize = 9;
const ENOUGH: Duration = Duration::from_secs(10);

pub fn against_peers(sets: &[Set], peers: &[Contestant]) -> Result<()> {
    let field = [
        &[Contestant::c4("c4", &["--no-book", "--threads", "1"])],
        peers,
    ]
    .concat();
    println!("\nOne thread, no book: means for a position");
    println!(
        "{:16} {:>9} {:16} {:>12} {:>12} {:>8}",
        "set", "positions", "solver", "ms", "nodes", "time/c4"
    );
    for set in sets {
        let (results, count) = (race(&field, set, Stats::work)?, set.cases.len());
        for (contestant, stats) in field.iter().zip(&results) {
            println!(
                "{:16} {count:9} {:16} {:12.4} {:12.0} {:8.2}",
                set.name,
                contestant.name,
                stats.work() * 1000.0 / count as f64,
                stats.nodes / count as f64,
                stats.work() / results[0].work(),
            );
        }
    }
    Ok(())
}

pub fn against_one_thread(set: &Set) -> Result<()> {
    let field =
        ["1", "2"].map(|threads| Contestant::c4(threads, &["--no-book", "--threads", threads]));
    let results = race(&field, set, |stats| stats.seconds)?;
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
        contestant,
        Stats {
            nodes,
            seconds,
            cpu_seconds,
        },
    ) in field.iter().zip(&results)
    {
        let speed = results[0].seconds / seconds;
        println!(
            "{:7} {seconds:9.2} {cpu_seconds:9.2} {nodes:12} {speed:8.2}",
            contestant.name
        );
    }
    Ok(())
}

/// Each solver's quickest round.
fn race(field: &[Contestant], set: &Set, time: fn(Stats) -> f64) -> Result<Vec<Stats>> {
    let round = || {
        field
            .iter()
            .map(|contestant| contestant.solve(set))
            .collect::<Result<Vec<_>>>()
    };
    let start = Instant::now();
    let mut quickest = round()?;
    for _ in (1..ROUNDS).take_while(|_| start.elapsed() < ENOUGH) {
        for (best, stats) in quickest.iter_mut().zip(round()?) {
            if time(stats) < time(*best) {
                *best = stats;
            }
        }
    }
    Ok(quickest)
}
