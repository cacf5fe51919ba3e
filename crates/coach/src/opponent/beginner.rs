//! Chooses a beginner's move, which completes or blocks a three if the beginner notices one, and
//! otherwise lies beside other discs.

use c4_engine::{Direction, Move};
use fastrand::Rng;

use super::style::NoticeRates;
use crate::board::{Board, first_non_empty};

pub fn choose(board: &Board, rates: &NoticeRates, rng: &mut Rng) -> Move {
    let wins = noticed(board.own, rates, rng) & board.playable();
    let blocks = noticed(board.other, rates, rng) & board.playable();
    // A pop that wins is as hard to see as a diagonal, and a beginner makes no other pop.
    let pops = Some(board.wins() & board.own);
    let pops = pops.filter(|&pops| pops != 0 && rng.u32(0..100) < rates.diagonal);
    let moves = first_non_empty([wins, pops.unwrap_or(0), blocks, board.purposeful_moves()]);
    let pick = rng.u32(0..moves.count_ones().max(1));
    let picked = board.each_move(moves).nth(pick as usize);
    picked.map_or(Move::Draw, |(next, _)| next)
}

/// Returns the cells that complete a line of `discs`, in the directions that the beginner happens
/// to notice on this move.
fn noticed(discs: u128, rates: &NoticeRates, rng: &mut Rng) -> u128 {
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
