//! Chooses the computer's move. `docs/opponent.md` describes the levels.

mod beginner;
mod lookahead;
mod perfect;
mod style;

use std::cmp::Reverse;

use c4_engine::{Column, Game, Position};
use fastrand::Rng;

use crate::{
    Level,
    board::{Board, each_move},
    oracle::{Cancelled, Oracle},
};
use style::Style;

/// A fair player looks this many discs ahead, which decides the moves that count as natural.
const NATURAL_DEPTH: u8 = 2;

/// Chooses the move of this level in `game`, which must not be over.
pub fn choose(
    game: &Game,
    level: Level,
    seed: u64,
    oracle: &mut Oracle<'_>,
) -> Result<Option<Column>, Cancelled> {
    let (position, mut rng) = (game.position(), rng_for_move(game, level, seed));
    let board = Board::of(position);
    let is_forced = board.sensible_moves().count_ones() == 1;
    match Style::of(level) {
        Style::Beginner(rates) => Ok(beginner::choose(board, &rates, &mut rng)),
        Style::Player {
            depth,
            noise,
            solver_percent,
        } => {
            let liked = ranked(board, depth, || rng.i32(0..=noise));
            match !is_forced && rng.u32(0..100) < solver_percent {
                true => perfect::first_sound(position, &liked, oracle),
                false => Ok(liked.first().copied()),
            }
        }
        Style::Perfect { .. } if is_forced => Ok(natural_moves(position).pop()),
        Style::Perfect { noise } => {
            let liked = ranked(board, NATURAL_DEPTH, || rng.i32(0..=noise));
            perfect::choose(position, &liked, oracle)
        }
    }
}

/// Returns the sensible moves, in the order in which a fair player would think of them.
pub fn natural_moves(position: Position) -> Vec<Column> {
    ranked(Board::of(position), NATURAL_DEPTH, || 0)
}

/// Returns the sensible moves, from the one that looks best. Only purposeful moves get `noise`
/// added to their worth, so that randomness never wastes a disc.
fn ranked(board: Board, depth: u8, mut noise: impl FnMut() -> i32) -> Vec<Column> {
    let purposeful = board.purposeful_moves();
    let mut noise = |cell| if cell & purposeful == 0 { 0 } else { noise() };
    let mut moves: Vec<_> = each_move(board.sensible_moves())
        .map(|(column, cell)| (column, lookahead::worth(board, cell, depth) + noise(cell)))
        .collect();
    moves.sort_by_key(|&(_, worth)| Reverse(worth));
    moves.into_iter().map(|(column, _)| column).collect()
}

/// Returns a random generator that differs for every move, although the seed may stay the same all
/// game.
fn rng_for_move(game: &Game, level: Level, seed: u64) -> Rng {
    let columns = game.discs().iter().map(|disc| disc.cell.column.number());
    let stir = |state, number| Rng::with_seed(state).u64(..) ^ u64::from(number);
    Rng::with_seed(columns.chain([level.number()]).fold(seed, stir))
}
