//! Chooses the computer's move. `docs/opponent.md` describes the levels.

mod beginner;
mod careful;
pub mod lookahead;
mod perfect;
mod style;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use c4_engine::{Game, Move, Rules};
use fastrand::Rng;
use style::Style;
pub use style::budget_thousandths;

use crate::{
    Level,
    board::{Board, sensible_moves},
    oracle::{Oracle, Stop},
};

/// A fair player looks this many moves ahead, which decides the moves that count as natural.
const NATURAL_DEPTH: u8 = 2;
/// A careful move looks at least this many moves ahead.
const CAREFUL_DEPTH: u8 = 4;
/// A careful move has only enough noise to vary the play, because no proof may back it.
const CAREFUL_NOISE: i32 = 8;
/// A budget has this many proof nodes for each node of lookahead, because proofs are quicker.
pub const PROOF_NODES_PER_LOOK: u64 = 4;

/// Chooses the move of this level in `game`, which must not be over.
pub fn choose(game: &Game, level: Level, seed: u64, oracle: &mut Oracle<'_>) -> Result<Move, Stop> {
    let (mut rng, is_classic) = (
        rng_for_move(game, level, seed),
        game.rules() == Rules::CLASSIC,
    );
    let careful = |rng: &mut Rng, oracle: &mut Oracle<'_>| {
        let nodes = oracle.nodes_left / PROOF_NODES_PER_LOOK;
        let liked = || ranked(game, CAREFUL_DEPTH, nodes, || rng.i32(0..=CAREFUL_NOISE));
        careful::choose(game, liked, oracle)
    };
    match (Style::of(level), &sensible_moves(game)[..]) {
        (Style::Beginner(rates), _) => Ok(beginner::choose(
            &Board::of(game.position()),
            &rates,
            &mut rng,
        )),
        (_, &[only]) => Ok(only),
        (
            Style::Player {
                depth,
                noise,
                solver_percent,
            },
            _,
        ) => {
            let liked = ranked(game, depth, 0, || rng.i32(0..=noise));
            match rng.u32(0..100) < solver_percent {
                true if is_classic => perfect::first_sound(game, &liked, oracle),
                true => careful(&mut rng, oracle),
                false => liked.first().copied().ok_or(Stop::Unproved),
            }
        }
        (Style::Perfect { noise }, _) if is_classic => {
            let liked = ranked(game, NATURAL_DEPTH, 0, || rng.i32(0..=noise));
            perfect::choose(game, &liked, oracle)
        }
        // The middle wins PopOut on 7x6, but no budget proves that before the second move.
        (Style::Perfect { .. }, _) if game.history().is_empty() && game.rules().has_pops() => {
            Ok(game.rules().middle().into())
        }
        (Style::Perfect { .. }, _) => careful(&mut rng, oracle),
    }
}

/// Returns the sensible moves, in the order in which a fair player would think of them.
pub fn natural_moves(game: &Game) -> Vec<Move> {
    ranked(game, NATURAL_DEPTH, 0, || 0)
}

/// Returns the sensible moves, from the one that looks best at `depth`, or deeper if `nodes` allow.
/// Only purposeful moves get `noise` added to their worth, so that randomness never wastes a disc.
fn ranked(game: &Game, depth: u8, nodes: u64, mut noise: impl FnMut() -> i32) -> Vec<Move> {
    let (board, moves) = (Board::of(game.position()), sensible_moves(game));
    let purposeful = board.purposeful_moves();
    let mut noise = |next| match board.cell_of(next) & purposeful {
        0 => 0,
        _ => noise(),
    };
    let worths = lookahead::worths(game, &moves, depth, nodes);
    let mut moves: Vec<_> = (moves.into_iter().zip(worths))
        .map(|(next, worth)| (next, worth + noise(next)))
        .collect();
    moves.sort_by_key(|&(_, worth)| Reverse(worth));
    moves.into_iter().map(|(next, _)| next).collect()
}

/// Returns a random generator that differs for every move, although the seed may stay the same all
/// game.
fn rng_for_move(game: &Game, level: Level, seed: u64) -> Rng {
    let numbers = game.moves().map(|next| match next {
        Move::Drop(column) => column.number(),
        Move::Pop(column) => column.number() + Rules::LONGEST_SIDE as u8,
        Move::Draw => 0,
    });
    let stir = |state, number| Rng::with_seed(state).u64(..) ^ u64::from(number);
    Rng::with_seed(numbers.chain([level.number()]).fold(seed, stir))
}
