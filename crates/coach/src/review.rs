//! Works out who was winning after each move of a game, and which move decided it.

use c4_engine::{Game, Player, Score};

use crate::{
    opponent::natural_moves,
    oracle::{Cancelled, Oracle},
};

/// A review holds the solver's score for every position of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The scores are from Red's point of view. The first is for the empty board, and one follows
    /// for each move.
    pub scores: Vec<Score>,
    /// This game repeats the moves before [`Review::deciding_move`], has a best move in its place,
    /// and goes on with best play to the end. It is `None` if no move decided the game.
    pub better_line: Option<Game>,
}

impl Review {
    /// Returns the index in [`Game::discs`] of the last move that changed the outcome.
    ///
    /// A move can only make the outcome worse for its player, so the deciding move is the loser's
    /// last chance, or in a draw the last win thrown away.
    pub fn deciding_move(&self) -> Option<usize> {
        let mut moves = self.scores.windows(2);
        moves.rposition(|pair| pair[0].outcome() != pair[1].outcome())
    }

    /// Returns what a best move at `index`, an index into `scores`, was worth to its player.
    pub fn best_score(&self, index: usize) -> Score {
        negate_for_yellow(Player::ALL[index % 2], self.scores[index])
    }
}

/// Reviews a game, and calls `progress` with the number of steps done and the total.
pub(crate) fn review(
    game: &Game,
    oracle: &mut Oracle<'_>,
    mut progress: impl FnMut(usize, usize),
) -> Result<Review, Cancelled> {
    // There is one step for each position, and one for the better line.
    let steps = game.discs().len() + 2;
    let mut scores = Vec::new();
    let mut earlier = game.clone();
    // Positions are solved from the last, so that each search finds the played move already in the
    // transposition table.
    loop {
        oracle.check_cancelled()?;
        let position = earlier.position();
        scores.push(negate_for_yellow(
            position.to_move(),
            oracle.score(position)?,
        ));
        progress(scores.len(), steps);
        if earlier.take_back().is_none() {
            break;
        }
    }
    scores.reverse();
    let mut review = Review {
        scores,
        better_line: None,
    };
    if let Some(index) = review.deciding_move() {
        let start = game.first_moves(index);
        review.better_line = Some(best_line(start, review.best_score(index), oracle)?);
    }
    progress(steps, steps);
    Ok(review)
}

/// Converts a score from the mover's point of view to Red's, or from Red's to the mover's.
fn negate_for_yellow(mover: Player, score: Score) -> Score {
    match mover {
        Player::Red => score,
        Player::Yellow => -score,
    }
}

/// Plays `line` to the end with the most natural of the best moves. `score` is the score of its
/// position.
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
