//! A beginner's move: a look for three in a line, and otherwise a disc among the others.

use c4_engine::Column;
use fastrand::Rng;

use super::style::Eye;
use crate::board::{Board, CELLS, Direction, each_move, first_of};

pub fn choose(board: Board, eye: &Eye, rng: &mut Rng) -> Option<Column> {
    let wins = noticed(board.own, eye, rng);
    let blocks = noticed(board.other, eye, rng);
    let (useful, close) = (in_open_lines(board), beside(board.occupied()));
    let choices = [wins, blocks, useful & close, useful, CELLS];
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

/// The cells of the lines that either player could still complete.
fn in_open_lines(board: Board) -> u64 {
    Direction::ALL.into_iter().fold(0, |cells, direction| {
        let open = |blockers: u64| direction.lines_within(CELLS & !blockers);
        cells | direction.cells_of(open(board.own) | open(board.other))
    })
}

fn beside(discs: u64) -> u64 {
    let steps = Direction::ALL.map(|direction| direction as u32).into_iter();
    steps.fold(0, |cells, step| cells | discs << step | discs >> step)
}
