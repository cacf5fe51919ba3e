//! A beginner's move: a look for three in a line, and otherwise a disc among the others.

use c4_engine::Column;
use fastrand::Rng;

use super::style::Eye;
use crate::board::{Board, Direction, each_move, first_of};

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
    let seen = Direction::ALL.into_iter().filter(|direction| {
        let chance = match direction {
            Direction::Upright => eye.upright,
            Direction::Across => eye.across,
            Direction::Rising | Direction::Falling => eye.diagonal,
        };
        rng.u32(0..100) < chance
    });
    seen.fold(0, |cells, direction| cells | direction.completing(discs))
}
