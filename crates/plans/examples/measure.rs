//! Measures the finder, for the figures in `docs/plans.md`.
//!
//! The arguments are the part (`cases`, `cover` or `truth`) and the number of games or plans.

mod common;

use std::{collections::HashSet, env, error::Error, time::Instant};

use c4_engine::{Game, Limits, Outcome, Player, Position, Solver};
use c4_plans::{Effort, Gist, Plan};
use common::NEVER;

type Failure = Box<dyn Error>;

/// `truth` needs many plans, so it searches for each only briefly.
const GLANCE: Effort = Effort {
    to_find: 300_000,
    to_simplify: 30_000,
    seed: 0,
};

/// A tally holds what was measured of each search.
#[derive(Default)]
struct Tally {
    cells: Vec<usize>,
    different_numbers: Vec<usize>,
    sentences: usize,
    millis_to_find: Vec<usize>,
    millis_to_fail: Vec<usize>,
}

fn main() -> Result<(), Failure> {
    let mut arguments = env::args().skip(1);
    let part = arguments.next().unwrap_or_default();
    let count = arguments.next().map(|it| it.parse()).transpose()?;
    let (mut solver, mut tally) = (common::solver()?, Tally::default());
    match part.as_str() {
        "cases" => {
            for line in include_str!("../tests/cases/plans.tsv").lines().skip(1) {
                let game: Game = line.split('\t').next().unwrap_or_default().parse()?;
                tally.add(game.position(), |it| Plan::find(it, &mut solver, &NEVER))?;
            }
        }
        "cover" => cover(count.unwrap_or(200), &mut solver, &mut tally)?,
        "truth" => truth(count.unwrap_or(10_000), &mut solver, &mut tally)?,
        _ => return Err("The parts are cases, cover and truth.".into()),
    }
    println!("The referee passed all {} plans.", tally.cells.len());
    println!("A sentence says {} of them.", tally.sentences);
    report("Numbered cells", tally.cells);
    report("Different numbers", tally.different_numbers);
    report("Milliseconds to find", tally.millis_to_find);
    report("Milliseconds to fail", tally.millis_to_fail);
    Ok(())
}

/// Works back through the winner's turns in each of level 8's wins, until one has no plan.
fn cover(wins: usize, solver: &mut Solver, tally: &mut Tally) -> Result<(), Failure> {
    let (mut mind, mut covered, mut discs) = (common::mind()?, Vec::new(), Vec::new());
    let mut earliest_cells = Vec::new();
    for seed in 0.. {
        let (side, mut levels) = (seed as usize / 4 % 2, [5 + seed % 4; 2]);
        levels[side] = 8;
        let game = common::play(&mut mind, levels, seed);
        if game.position().winner() != Some(Player::ALL[side]) {
            continue;
        }
        let mut moves = 0;
        for count in (0..game.discs().len()).rev().step_by(2) {
            let position = game.first_moves(count).position();
            let is_won = solver.outcome(position, Limits::NONE)? == Outcome::Win;
            if !is_won || !tally.add(position, |it| Plan::find(it, solver, &NEVER))? {
                break;
            }
            moves += 1;
        }
        covered.push(moves);
        discs.push(game.discs().len() + 1 - 2 * moves);
        earliest_cells.extend(tally.cells.last());
        eprintln!("{}", game.first_moves(game.discs().len() + 1 - 2 * moves));
        if covered.len() >= wins {
            break;
        }
    }
    report("The winner's last moves that a plan covers", covered);
    report("Discs on the board at a game's earliest plan", discs);
    report("Numbered cells in a game's earliest plan", earliest_cells);
    Ok(())
}

/// Looks for a plan in each new position of seeded games, from the 14th disc until a four is on.
fn truth(plans: usize, solver: &mut Solver, tally: &mut Tally) -> Result<(), Failure> {
    let (mut mind, mut seen) = (common::mind()?, HashSet::new());
    for seed in 0.. {
        let game = common::play(&mut mind, [3 + seed % 3, 3 + seed / 3 % 3], seed);
        for count in 14..game.discs().len() - 2 {
            let position = game.first_moves(count).position();
            let owner = match solver.outcome(position, Limits::NONE)? {
                Outcome::Win => position.to_move(),
                Outcome::Loss => position.to_move().opponent(),
                Outcome::Draw => continue,
            };
            if seen.insert(position) {
                tally.add(position, |it| Plan::blank(owner).mended(it, GLANCE, &NEVER))?;
            }
            if tally.cells.len() >= plans {
                return Ok(());
            }
        }
    }
    Ok(())
}

impl Tally {
    /// Returns whether `find` has a plan, and fails if the referee finds that plan false.
    fn add(
        &mut self,
        position: Position,
        find: impl FnOnce(Position) -> Option<Plan>,
    ) -> Result<bool, Failure> {
        let started = Instant::now();
        let plan = find(position);
        let millis = started.elapsed().as_millis() as usize;
        let Some(plan) = plan else {
            self.millis_to_fail.push(millis);
            return Ok(false);
        };
        if common::longest_win(&plan, position).is_none() {
            return Err(format!("This plan is false:\n{}", plan.diagram(position)).into());
        }
        self.millis_to_find.push(millis);
        self.cells.push(plan.numbers().count());
        let highest = plan.numbers().last().map_or(0, |(_, number)| number);
        self.different_numbers.push(highest.into());
        self.sentences += usize::from(plan.gist(position) != Gist::Numbers);
        Ok(true)
    }
}

fn report(name: &str, mut values: Vec<usize>) {
    values.sort_unstable();
    if let Some(most) = values.last() {
        let [median, ninth] = [5, 9].map(|tenths| values[values.len() * tenths / 10]);
        let count = values.len();
        println!("{name}: median {median}, 9 in 10 within {ninth}, most {most}, of {count}");
    }
}
