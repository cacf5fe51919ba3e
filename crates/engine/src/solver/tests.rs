//! These tests compare the solver's parts with a minimax that knows only the rules.

use std::collections::HashMap;

use fastrand::Rng;

use super::{
    Limits, Routine, Solver,
    children::{Children, columns_of},
    node::Node,
    proofs::{self, FollowUp},
};
use crate::{Column, Position, Score, packed::Packed};

/// Returns a position of `discs` discs, reached by random moves that do not lose at once.
fn close_position(rng: &mut Rng, discs: usize) -> Position {
    let mut position = Position::default();
    loop {
        position = match Node::new(Packed::of(position).unwrap()) {
            Ok(_) if position.disc_count() == discs => return position,
            Ok(node) => {
                let (index, _) = rng.choice(Vec::from_iter(columns_of(node.moves))).unwrap();
                position.after(Column::ALL[index]).unwrap()
            }
            Err(_) => Position::default(),
        };
    }
}

/// Fills `scores` with `position` and everything that can follow it.
fn minimax(position: Position, scores: &mut HashMap<Position, i32>) -> i32 {
    if position.winner().is_some() {
        return position.disc_count().div_ceil(2) as i32 - 22;
    } else if let Some(&score) = scores.get(&position) {
        return score;
    }
    let children = Column::ALL
        .into_iter()
        .filter_map(|column| position.after(column));
    let score = children
        .map(|child| -minimax(child, scores))
        .max()
        .unwrap_or(0);
    scores.insert(position, score);
    score
}

#[test]
fn late_positions_have_the_score_of_a_plain_minimax() {
    let mut rng = Rng::with_seed(1);
    // The table is small, so that its entries are replaced all the time.
    let mut solver = Solver::new(1 << 12).unwrap();
    for _ in 0..120 {
        let (root, mut scores) = (close_position(&mut rng, 27), HashMap::new());
        minimax(root, &mut scores);
        for (position, score) in scores {
            let solved = solver.score(position, Limits::NONE).unwrap();
            assert_eq!(i32::from(solved.value()), score, "\n{position}");
        }
    }
}

#[test]
fn no_strategy_promises_more_than_minimax_finds() {
    let mut rng = Rng::with_seed(2);
    let (mut followed_up, mut claimed) = (0, 0);
    for _ in 0..400 {
        let (root, mut scores) = (close_position(&mut rng, 28), HashMap::new());
        minimax(root, &mut scores);
        for (position, score) in scores {
            let Ok(node) = Node::new(Packed::of(position).unwrap()) else {
                continue;
            };
            let children = Children::of::<true>(&node);
            let follow_up = FollowUp::after::<true>(&node, &children);
            let secured = |target| follow_up.secures(&node, &children, target).is_some();
            let held =
                |target| target <= 0 && proofs::claims_hold::<true>(&node, &children, target);
            assert!(!secured(score + 1), "following up in\n{position}");
            assert!(!held(score + 1), "claims in\n{position}");
            followed_up += usize::from(secured(score));
            claimed += usize::from(held(score));
        }
    }
    assert!(
        followed_up > 10_000 && claimed > 10_000,
        "{followed_up} and {claimed}"
    );
}

#[test]
fn every_instruction_set_searches_the_same_nodes() {
    let searches = Routine::available().map(|routine| {
        let mut rng = Rng::with_seed(3);
        let mut solver = Solver {
            routine,
            ..Solver::new(1 << 20).unwrap()
        };
        let mut solve = |_| {
            solver
                .score(close_position(&mut rng, 18), Limits::NONE)
                .unwrap()
        };
        let scores: Vec<Score> = (0..100).map(&mut solve).collect();
        (scores, solver.nodes())
    });
    let searches: Vec<_> = searches.collect();
    assert!(searches.iter().all(|search| *search == searches[0]));
}
