//! Chooses a move outside the classic game, where a search may end before it has proved the best.

use c4_engine::{Game, Move, Outcome};

use super::perfect;
use crate::{
    Worth,
    board::{after, sensible_moves},
    oracle::{Oracle, Stop},
};

/// Returns a perfect move if the budget proves one. Otherwise it returns a move that keeps what is
/// proved, or else the first of `liked` that is not proved to lose.
///
/// A proved win does not depend on `liked`, and so not on the seed. That lets one walk through
/// every defence check Red's win at PopOut.
pub fn choose(
    game: &Game,
    liked: impl FnOnce() -> Vec<Move>,
    oracle: &mut Oracle<'_>,
) -> Result<Move, Stop> {
    let proof = oracle.proof(game, oracle.nodes_left / 3 * 2)?;
    let keeping = |moves: &[Move], oracle: &mut Oracle<'_>| {
        let nodes = oracle.nodes_left / 4 * 3;
        oracle.within(nodes, |it| it.first_keeping(game, proof.least, moves))
    };
    if proof.least > Worth::Draw
        && let Some(win) = keeping(&sensible_moves(game), oracle)?
    {
        return Ok(win);
    }
    let liked = liked();
    if let Some(worth) = proof.exact().filter(|_| !game.rules().has_pops())
        && let Some(hardest) = oracle.within(oracle.nodes_left / 2, |it| {
            perfect::hardest_to_answer(game, worth, &liked, it)
        })?
    {
        return Ok(hardest);
    }
    if (proof.exact().is_some() || proof.least == Worth::Draw)
        && let Some(safe) = keeping(&liked, oracle)?
    {
        return Ok(safe);
    }
    let mut longest = None;
    for next in liked {
        let reply = oracle.proof(&after(game, next), oracle.nodes_left / 2)?;
        let most = reply.before_move().most;
        if most.outcome() != Some(Outcome::Loss) {
            return Ok(next);
        } else if longest.is_none_or(|(_, other)| most > other) {
            longest = Some((next, most));
        }
    }
    longest.map(|(next, _)| next).ok_or(Stop::Unproved)
}
