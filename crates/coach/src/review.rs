//! Who was winning when, and where the game turned.

use c4_engine::{Column, Game, Outcome, Player, Position, Score};

use crate::{
    opponent::natural_moves,
    oracle::{Cancelled, Oracle},
};

/// The solver's verdict on a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// From Red's side: before any move, then after each.
    pub scores: Vec<Score>,
    /// The loser's last move from a position that was not lost; in a draw, the last win thrown
    /// away. `None` if there is no such move.
    pub turning_point: Option<TurningPoint>,
}

/// The move that decided a game, and what should have been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Of the move in [`Game::discs`].
    pub index: usize,
    /// A best move in its place.
    pub better: Column,
    /// What that leads to, for its player.
    pub better_outcome: Outcome,
    /// The whole game: the moves before, then `better`, then best play to the end.
    pub line: Game,
}

/// Tells `progress` how many of how many steps are done.
pub(crate) fn review(
    game: &Game,
    oracle: &mut Oracle<'_>,
    mut progress: impl FnMut(usize, usize),
) -> Result<Review, Cancelled> {
    // One step for each position, and one for the better line.
    let steps = game.discs().len() + 2;
    let mut scores = Vec::new();
    let mut earlier = game.clone();
    // Backwards, so that each search finds the move that was played already in the table.
    loop {
        oracle.still_wanted()?;
        let position = earlier.position();
        scores.push(for_other_side_if_yellow(position, oracle.score(position)?));
        progress(scores.len(), steps);
        if earlier.take_back().is_none() {
            break;
        }
    }
    scores.reverse();
    let turning_point = match deciding_move(&scores) {
        Some(index) => better_line(game, index, scores[index], oracle)?,
        None => None,
    };
    progress(steps, steps);
    Ok(Review {
        scores,
        turning_point,
    })
}

/// Turns the mover's score into Red's, and back.
fn for_other_side_if_yellow(position: Position, score: Score) -> Score {
    match position.to_move() {
        Player::Red => score,
        Player::Yellow => -score,
    }
}

/// The last move that changed the outcome. A move can only make it worse for its player, so that
/// is the loser's, or in a draw a win thrown away.
fn deciding_move(scores: &[Score]) -> Option<usize> {
    let mut moves = scores.windows(2);
    moves.rposition(|pair| pair[0].outcome() != pair[1].outcome())
}

fn better_line(
    game: &Game,
    index: usize,
    red_score: Score,
    oracle: &mut Oracle<'_>,
) -> Result<Option<TurningPoint>, Cancelled> {
    let start = first_moves(game, index);
    let score = for_other_side_if_yellow(start.position(), red_score);
    let (line, better_outcome) = (best_line(start, score, oracle)?, score.outcome());
    let better = line.discs().get(index).map(|disc| disc.cell.column);
    Ok(better.map(|better| TurningPoint {
        index,
        better,
        better_outcome,
        line,
    }))
}

pub(crate) fn first_moves(game: &Game, count: usize) -> Game {
    let mut start = game.clone();
    while start.discs().len() > count {
        start.take_back();
    }
    start
}

/// `line`, whose position has `score`, played to the end by the most natural of the best moves.
pub(crate) fn best_line(
    mut line: Game,
    mut score: Score,
    oracle: &mut Oracle<'_>,
) -> Result<Game, Cancelled> {
    while !line.status().is_over() {
        let position = line.position();
        let best = oracle.first_best(position, score, &natural_moves(position))?;
        if best.is_none_or(|column| line.play(column).is_err()) {
            break;
        }
        score = -score;
    }
    Ok(line)
}
