//! Chooses the positions of the road, and prints `data/road.txt`. Run it after the opening changes.
//!
//! The argument is the number of seeded games to choose from.

mod common;

use std::{collections::HashSet, env, error::Error};

use c4_engine::{Game, Limits, Outcome, Player, Position, Solver};
use c4_plans::{Effort, Gist, Plan, Rule, road::STEPS};
use common::NEVER;

const POSITIONS_A_STEP: usize = 12;
/// From this step on, the positions are those of the opening.
const FIRST_OPENING_STEP: usize = 14;
/// Two positions of one step may not start with the same board of this many discs.
const ALIKE_DISCS: usize = 9;
const GLANCE: Effort = Effort {
    to_find: 1_000_000,
    to_simplify: 300_000,
    seed: 0,
};

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = env::args().nth(1).map_or(Ok(700), |it| it.parse())?;
    let (mut solver, mut mind) = (common::solver()?, common::mind()?);
    let mut candidates = vec![Vec::new(); FIRST_OPENING_STEP];
    let mut seen = HashSet::new();
    for seed in 0..games {
        let game = common::play(&mut mind, [5 + seed % 4, 4 + seed / 4 % 4], seed);
        for discs in (8..game.discs().len()).step_by(2) {
            let start = game.first_moves(discs);
            let position = start.position();
            if !seen.contains(&position.mirrored())
                && seen.insert(position)
                && let Some(step @ 1..FIRST_OPENING_STEP) = step_of(position, &mut solver)?
                && is_worth_playing(position, &mut solver)?
                && let Some(plan) = Plan::blank(Player::Red).mended(position, GLANCE, &NEVER)
            {
                let longest = common::longest_win(&plan, position).ok_or("A plan is false.")?;
                let detour = longest as usize - (step + 1);
                // A sentence halves the burden of a plan's numbers.
                let cells =
                    plan.numbers().count() >> u8::from(plan.gist(position) != Gist::Numbers);
                candidates[step].push((cells + 2 * detour, seed, start, plan));
            }
        }
    }

    println!("# The `road` example writes this file. Each row has a step, moves and any plan.");
    // A game gives only one position, so that no step is the end of another.
    // The steps with the fewest candidates therefore choose first.
    let (mut used, mut pools) = (
        HashSet::new(),
        Vec::from_iter(candidates.into_iter().enumerate()),
    );
    pools.sort_by_key(|(_, pool)| pool.len());
    for (step, mut pool) in pools {
        pool.sort_by_key(|&(burden, ..)| burden);
        let mut beginnings = HashSet::new();
        let fresh = pool.into_iter().filter(|(_, seed, start, _)| {
            let beginning = start.first_moves(ALIKE_DISCS).position();
            let is_new =
                !beginnings.contains(&beginning.mirrored()) && beginnings.insert(beginning);
            is_new && used.insert(*seed)
        });
        for (.., start, plan) in fresh.take(POSITIONS_A_STEP) {
            let simpler = plan.mended(start.position(), Effort::USUAL, &NEVER);
            let simpler = simpler.filter(|it| {
                let longest = |plan| common::longest_win(plan, start.position());
                longest(it) <= longest(&plan)
            });
            println!("{step} {start} {}", simpler.unwrap_or(plan));
        }
    }

    let mut counts = [0; STEPS as usize + 1];
    let rows = include_str!("../data/opening.txt").lines();
    for moves in rows.skip(1).filter_map(|row| row.split(' ').nth(1)) {
        let position = moves.trim_matches('-').parse::<Game>()?.position();
        if let Some(step @ FIRST_OPENING_STEP..) = step_of(position, &mut solver)?
            && counts[step] < POSITIONS_A_STEP
        {
            counts[step] += 1;
            println!("{step} {moves}");
        }
    }
    Ok(())
}

/// Returns one less than the moves that Red needs, if Red wins.
fn step_of(position: Position, solver: &mut Solver) -> Result<Option<usize>, Box<dyn Error>> {
    if solver.outcome(position, Limits::NONE)? != Outcome::Win {
        return Ok(None);
    }
    let score = solver.score(position, Limits::NONE)?;
    Ok(Some(score.discs_to_end(position) / 2))
}

/// A position is worth playing if Red has no block to make, and half the columns lose the win.
fn is_worth_playing(position: Position, solver: &mut Solver) -> Result<bool, Box<dyn Error>> {
    if let Some((_, Rule::Block)) = Plan::blank(Player::Red).choose(position) {
        return Ok(false);
    }
    let outcomes = solver.column_outcomes(position, Limits::NONE)?;
    let open: Vec<_> = outcomes.into_iter().flatten().collect();
    let winning = open.iter().filter(|&&it| it == Outcome::Win).count();
    Ok(open.len() >= 4 && 2 * winning <= open.len())
}
