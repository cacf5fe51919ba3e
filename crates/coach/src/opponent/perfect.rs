//! Chooses moves that the solver has proved to be good.

use c4_engine::{Game, Move};

use super::natural_moves;
use crate::{
    Worth,
    board::after,
    oracle::{Oracle, Stop},
};

/// Every win is worth at least this.
const SLOWEST_WIN: Worth = Worth::Win(u16::MAX);

/// Returns the first move of `liked` that gives away neither a win nor a draw.
pub fn first_sound(game: &Game, liked: &[Move], oracle: &mut Oracle<'_>) -> Result<Move, Stop> {
    for (beaten, kept) in [(Worth::Draw, SLOWEST_WIN), (-SLOWEST_WIN, Worth::Draw)] {
        if oracle.beats(game, beaten)? {
            return oracle.first_keeping(game, kept, liked);
        }
    }
    liked.first().copied().ok_or(Stop::Unproved)
}

/// Returns the quickest win. Without a win, it returns the best move that is hardest to answer.
pub fn choose(game: &Game, liked: &[Move], oracle: &mut Oracle<'_>) -> Result<Move, Stop> {
    match oracle.worth(game)? {
        win @ Worth::Win(_) => oracle.first_keeping(game, win, liked),
        worth => hardest_to_answer(game, worth, liked, oracle),
    }
}

/// Returns the move that keeps `worth`, a draw or a loss, and after which the most natural replies
/// fail before one works.
pub fn hardest_to_answer(
    game: &Game,
    worth: Worth,
    liked: &[Move],
    oracle: &mut Oracle<'_>,
) -> Result<Move, Stop> {
    let mut best = Vec::new();
    for &next in liked {
        if oracle.keeps(game, worth, next)? {
            best.push(next);
        }
    }
    if let [only] = best[..] {
        return Ok(only);
    }
    let needed = (-worth).min(SLOWEST_WIN);
    let mut hardest = None;
    for next in best {
        let child = after(game, next);
        let replies = natural_moves(&child);
        let mut pitfalls = 0;
        // Some reply must work, so the last is not searched.
        while pitfalls + 1 < replies.len() && !oracle.keeps(&child, needed, replies[pitfalls])? {
            pitfalls += 1;
        }
        if hardest.is_none_or(|(_, most)| pitfalls > most) {
            hardest = Some((next, pitfalls));
        }
    }
    hardest.map(|(next, _)| next).ok_or(Stop::Unproved)
}
