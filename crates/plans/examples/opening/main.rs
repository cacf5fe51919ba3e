//! Computes the opening, and prints `data/opening.txt`.
//!
//! The arguments are a file for the answers of long searches, and the number of rounds to run.

mod notes;
mod tree;

use std::{
    collections::{HashSet, VecDeque},
    env,
    error::Error,
};

use c4_engine::{Book, Column, Game, Solver};
use c4_plans::{Effort, opening::Line};
use notes::Notes;
use tree::{Tree, then};

const TABLE_BYTES: usize = 256 << 20;
/// Each round guesses that an unexplored position of 12 discs costs this many moves, and gives a
/// search for a plan this many steps. A lower guess explores more.
const ROUNDS: [(f64, u64); 4] = [
    (2.0, 3_000_000),
    (0.8, 10_000_000),
    (0.6, 40_000_000),
    (0.6, 200_000_000),
];
/// An unexplored position is guessed to cost this much more for each disc fewer.
const GROWTH: f64 = 1.4;
/// A plan is not remembered, but this small cost in moves prefers an opening with fewer of them.
const PLAN_COST: f64 = 0.02;
/// A longer search for a plan is guessed to save this share of a position's cost.
const HOPE: f64 = 0.4;
const TO_SIMPLIFY: u64 = 12_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let notes = Notes::open(&arguments.next().ok_or("Name a file for notes.")?)?;
    let rounds = arguments.next().map_or(Ok(ROUNDS.len()), |it| it.parse())?;
    let solver = Solver::new(TABLE_BYTES)?.with_book(Book::from_bytes(Book::shipped_bytes())?);
    let mut tree = Tree::new(solver, notes);
    let mut picks = Vec::new();
    for &(guess, steps) in ROUNDS.iter().take(rounds.max(1)) {
        picks = explore(&mut tree, guess, steps);
        share_positions(&tree, &mut picks);
        let cost = total_cost(&tree, &picks);
        eprintln!(
            "{} positions are known, and the opening costs {cost:.2}.",
            tree.nodes.len()
        );
    }
    print(&mut tree, &picks);
    Ok(())
}

/// Works on the opening that looks cheapest until nothing in it is a guess. Returns the index of
/// the best choice at each node.
fn explore(tree: &mut Tree, guess: f64, steps: u64) -> Vec<usize> {
    let effort = Effort {
        to_find: steps,
        to_simplify: 0,
        seed: steps,
    };
    loop {
        let (picks, is_open) = estimate(tree, guess, steps);
        let Some(index) = reached(tree, &picks).into_iter().find(|&it| is_open[it]) else {
            return picks;
        };
        match tree.nodes[index].steps_tried < steps {
            true => tree.try_plan(index, effort),
            false => tree.expand(index),
        }
    }
}

/// Returns each node's cheapest choice, and whether the node has work left in this round.
fn estimate(tree: &Tree, guess: f64, steps: u64) -> (Vec<usize>, Vec<bool>) {
    let count = tree.nodes.len();
    let (mut picks, mut is_open) = (vec![0; count], vec![false; count]);
    let mut costs = vec![PLAN_COST; count];
    let mut order: Vec<_> = (0..count)
        .filter(|&it| tree.nodes[it].plan.is_none())
        .collect();
    order.sort_by_key(|&it| tree.nodes[it].game.discs().len());
    for index in order.into_iter().rev() {
        let node = &tree.nodes[index];
        let sums = node
            .choices
            .iter()
            .map(|it| it.replies.iter().map(|&to| costs[to]).sum::<f64>());
        let best = sums.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        let unexplored = guess * GROWTH.powi(12 - node.game.discs().len() as i32);
        let is_untried = node.steps_tried < steps;
        (picks[index], costs[index], is_open[index]) = match best {
            None if is_untried => (0, unexplored, true),
            None => (0, 1.0 + unexplored, true),
            // A plan here is also a plan after each reply, so those must come first.
            Some((pick, sum)) if is_untried && sum < 0.5 => {
                (pick, (1.0 + sum) * (1.0 - HOPE), true)
            }
            Some((pick, sum)) => (pick, 1.0 + sum, false),
        };
    }
    (picks, is_open)
}

/// Lists the nodes that the picks lead to, earliest first.
fn reached(tree: &Tree, picks: &[usize]) -> Vec<usize> {
    let (mut list, mut seen, mut place) = (vec![0], HashSet::new(), 0);
    while let Some(&index) = list.get(place) {
        let node = &tree.nodes[index];
        if let (None, Some(choice)) = (&node.plan, node.choices.get(picks[index])) {
            list.extend(choice.replies.iter().filter(|&&it| seen.insert(it)));
        }
        place += 1;
    }
    list
}

fn total_cost(tree: &Tree, picks: &[usize]) -> f64 {
    let cost = |index: usize| match &tree.nodes[index] {
        node if node.plan.is_some() => PLAN_COST,
        node if node.choices.is_empty() => f64::INFINITY,
        _ => 1.0,
    };
    reached(tree, picks).into_iter().map(cost).sum()
}

/// Changes any pick that shrinks the whole opening, since an estimate counts a position once for
/// each way to it.
fn share_positions(tree: &Tree, picks: &mut [usize]) {
    let mut before = f64::INFINITY;
    while total_cost(tree, picks) < before - PLAN_COST / 2.0 {
        before = total_cost(tree, picks);
        for index in reached(tree, picks) {
            let mut best = (total_cost(tree, picks), picks[index]);
            for pick in 0..tree.nodes[index].choices.len() {
                picks[index] = pick;
                let cost = total_cost(tree, picks);
                if cost < best.0 - PLAN_COST / 2.0 {
                    best = (cost, pick);
                }
            }
            picks[index] = best.1;
        }
    }
}

/// Prints each position with moves that follow the opening from the empty board.
fn print(tree: &mut Tree, picks: &[usize]) {
    println!("# The `opening` example writes this file. Each row has a line, moves and advice.");
    let (mut games, mut seen) = (VecDeque::from([Game::new()]), HashSet::new());
    while let Some(game) = games.pop_front() {
        let index = tree.index_of(game.clone());
        if !seen.insert(index) {
            continue;
        }
        if tree.nodes[index].plan.is_some() {
            let to_simplify = TO_SIMPLIFY;
            tree.try_plan(
                index,
                Effort {
                    to_simplify,
                    ..Effort::USUAL
                },
            );
        }
        let node = &tree.nodes[index];
        let is_mirrored = node.game.position() != game.position();
        let advice = match &node.plan {
            Some(plan) if is_mirrored => plan.mirrored().to_string(),
            Some(plan) => plan.to_string(),
            None => {
                let at = node.choices[picks[index]].column.index();
                let column = Column::ALL[if is_mirrored { 6 - at } else { at }];
                games.extend(
                    then(&game, column)
                        .iter()
                        .flat_map(|it| tree.longest_replies(it)),
                );
                column.to_string()
            }
        };
        let line = Line::ALL
            .into_iter()
            .rfind(|it| game.continues(&it.first_moves()));
        let moves = if index == 0 {
            "-".into()
        } else {
            game.to_string()
        };
        println!("{} {moves} {advice}", line.unwrap_or(Line::ALL[0]).key());
    }
}
