//! A beginner's move: a look for three in a line, and otherwise a disc among the others.

use c4_engine::{Column, Direction};
use fastrand::Rng;

use super::style::Eye;
use crate::board::{Board, each_move, first_of};

pub fn choose(board: Board, eye: &Eye, rng: &mut Rng) -> Option<Column> {
    let wins = noticed(board.own, eye, rng);
    let blocks = noticed(board.other, eye, rng);
    let choices = [wins, blocks, board.purposeful_moves()];
    let moves = first_of(choices.map(|cells| cells & board.playable()));
    let pick = rng.u32(0..moves.count_ones().max(1));
    each_move(moves)
        .nth(pick as usize)
        .map(|(column, _)| column)
}

/// The cells that complete a line of `discs`, in the directions that catch the eye this time.
fn noticed(discs: u64, eye: &Eye, rng: &mut Rng) -> u64 {
    let percentages = [
        (Direction::Upright, eye.upright),
        (Direction::Across, eye.across),
        (Direction::Rising, eye.diagonal),
        (Direction::Falling, eye.diagonal),
    ];
    let seen = percentages
        .into_iter()
        .filter(|&(_, percent)| rng.u32(0..100) < percent);
    seen.fold(0, |cells, (direction, _)| {
        cells | direction.completing(discs)
    })
}
