//! Chooses a beginner's move, which completes or blocks a three if the beginner notices one, and
//! otherwise lies beside other discs.

use c4_engine::{Column, Direction};
use fastrand::Rng;

use super::style::NoticeRates;
use crate::board::{Board, each_move, first_non_empty};

pub fn choose(board: Board, rates: &NoticeRates, rng: &mut Rng) -> Option<Column> {
    let wins = noticed(board.own, rates, rng);
    let blocks = noticed(board.other, rates, rng);
    let choices = [wins, blocks, board.purposeful_moves()];
    let moves = first_non_empty(choices.map(|cells| cells & board.playable()));
    let pick = rng.u32(0..moves.count_ones().max(1));
    each_move(moves)
        .nth(pick as usize)
        .map(|(column, _)| column)
}

/// Returns the cells that complete a line of `discs`, in the directions that the beginner happens
/// to notice on this move.
fn noticed(discs: u64, rates: &NoticeRates, rng: &mut Rng) -> u64 {
    let percentages = [
        (Direction::Upright, rates.upright),
        (Direction::Across, rates.across),
        (Direction::Rising, rates.diagonal),
        (Direction::Falling, rates.diagonal),
    ];
    let seen = percentages
        .into_iter()
        .filter(|&(_, percent)| rng.u32(0..100) < percent);
    seen.fold(0, |cells, (direction, _)| {
        cells | direction.completing(discs)
    })
}
