//! The computer's choice of move. `docs/opponent.md` describes the levels.

mod glance;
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

/// How far ahead a fair player looks.
const NATURAL_DEPTH: u8 = 2;

/// `game` must not be over.
pub fn choose(
    game: &Game,
    level: Level,
    seed: u64,
    oracle: &mut Oracle<'_>,
) -> Result<Option<Column>, Cancelled> {
    let (position, mut rng) = (game.position(), chance(game, level, seed));
    let board = Board::of(position);
    let is_forced = board.sensible_moves().count_ones() == 1;
    match Style::of(level) {
        Style::Beginner(eye) => Ok(glance::choose(board, &eye, &mut rng)),
        Style::Player {
            depth,
            whim,
            insight,
        } => {
            let liked = ranked(board, depth, || rng.i32(0..=whim));
            match !is_forced && rng.u32(0..100) < insight {
                true => perfect::first_sound(position, &liked, oracle),
                false => Ok(liked.first().copied()),
            }
        }
        Style::Perfect { .. } if is_forced => Ok(natural_moves(position).pop()),
        Style::Perfect { whim } => {
            let liked = ranked(board, NATURAL_DEPTH, || rng.i32(0..=whim));
            perfect::choose(position, &liked, oracle)
        }
    }
}

/// The sensible moves, in the order in which a fair player would think of them.
pub fn natural_moves(position: Position) -> Vec<Column> {
    ranked(Board::of(position), NATURAL_DEPTH, || 0)
}

/// The sensible moves, from the one that looks best. `whim` adds only to those that seem to have a
/// point, so that chance never throws a disc away.
fn ranked(board: Board, depth: u8, mut whim: impl FnMut() -> i32) -> Vec<Column> {
    let purposeful = board.purposeful_moves();
    let mut whim = |cell| if cell & purposeful == 0 { 0 } else { whim() };
    let mut moves: Vec<_> = each_move(board.sensible_moves())
        .map(|(column, cell)| (column, lookahead::worth(board, cell, depth) + whim(cell)))
        .collect();
    moves.sort_by_key(|&(_, worth)| Reverse(worth));
    moves.into_iter().map(|(column, _)| column).collect()
}

/// Fresh chance for every move, although the seed may stay the same all game.
fn chance(game: &Game, level: Level, seed: u64) -> Rng {
    let columns = game.discs().iter().map(|disc| disc.cell.column.number());
    let stir = |state, number| Rng::with_seed(state).u64(..) ^ u64::from(number);
    Rng::with_seed(columns.chain([level.number()]).fold(seed, stir))
}
