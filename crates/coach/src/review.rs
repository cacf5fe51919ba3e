//! Works out who was winning after each move of a game, and which move decided it.

use c4_engine::{Game, Player};

use crate::{
    Worth,
    opponent::{lookahead, natural_moves},
    oracle::{Oracle, Stop},
};

/// No one step of a review takes more than one part in this many of the nodes that are left.
pub const STEP_SHARE: u64 = 8;

/// A review holds the worth of every position of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The scores are from Red's point of view. The first is for the empty board, and one follows
    /// for each move. A position that is not proved has an estimate.
    pub scores: Vec<Worth>,
    /// This game repeats the moves before [`Review::deciding_move`], has a best move in its place,
    /// and goes on with best play to the end. It is `None` if no move is proved to have
    /// decided the game, or if the line is too slow to prove.
    pub better_line: Option<Game>,
}

impl Review {
    /// Returns the index in [`Game::history`] of the last move that changed the outcome, if that
    /// is proved.
    ///
    /// A move can only make the outcome worse for its player, so the deciding move is the loser's
    /// last chance, or in a draw the last win thrown away.
    pub fn deciding_move(&self) -> Option<usize> {
        let last = self.scores.last()?.outcome()?;
        let index = self
            .scores
            .iter()
            .rposition(|it| it.outcome() != Some(last))?;
        self.scores[index].outcome().map(|_| index)
    }

    /// Returns what a best move at `index`, an index into `scores`, was worth to its player.
    pub fn best_score(&self, index: usize) -> Worth {
        negate_for_yellow(Player::ALL[index % 2], self.scores[index])
    }
}

/// This holds what a game's positions are worth to their movers. They are solved from the last, so
/// that each search finds the played move already in the transposition table.
pub(crate) struct Worths<'a> {
    pub game: &'a Game,
    from_last: Vec<Worth>,
}

impl<'a> Worths<'a> {
    pub const fn new(game: &'a Game) -> Self {
        let from_last = Vec::new();
        Self { game, from_last }
    }

    /// Returns the worth of the position after `count` moves.
    pub fn after(&mut self, count: usize, oracle: &mut Oracle<'_>) -> Result<Worth, Stop> {
        oracle.check_cancelled()?;
        let length = self.game.history().len();
        for count in (count..length + 1 - self.from_last.len()).rev() {
            // A position is seldom proved if the next one is not, so it then gets a small share.
            let share = match self.from_last.last() {
                Some(Worth::Estimate(_)) => STEP_SHARE + 2 * count as u64,
                _ => STEP_SHARE,
            };
            let game = self.game.first_moves(count);
            let proof = oracle.proof(&game, oracle.nodes_left / share)?;
            self.from_last
                .push(proof.or_estimate(|| lookahead::estimate(&game)));
        }
        Ok(self.from_last[length - count])
    }

    /// Reviews the game, and calls `progress` with the number of steps done and the total.
    pub fn review(
        &mut self,
        oracle: &mut Oracle<'_>,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Review, Stop> {
        // There is one step for each position, and one for the better line.
        let steps = self.game.history().len() + 2;
        let mut scores = Vec::new();
        for count in (0..steps - 1).rev() {
            let worth = self.after(count, oracle)?;
            scores.push(negate_for_yellow(Player::ALL[count % 2], worth));
            progress(scores.len(), steps);
        }
        scores.reverse();
        let mut review = Review {
            scores,
            better_line: None,
        };
        if let Some(index) = review.deciding_move() {
            let (start, worth) = (self.game.first_moves(index), review.best_score(index));
            let nodes = oracle.nodes_left / 2;
            review.better_line = oracle.within(nodes, |it| best_line(start, worth, it))?;
        }
        progress(steps, steps);
        Ok(review)
    }
}

/// Converts a worth from the mover's point of view to Red's, or from Red's to the mover's.
fn negate_for_yellow(mover: Player, worth: Worth) -> Worth {
    match mover {
        Player::Red => worth,
        Player::Yellow => -worth,
    }
}

/// Plays `line` to the end with natural best moves. `worth` is the worth of its position.
pub(crate) fn best_line(
    mut line: Game,
    mut worth: Worth,
    oracle: &mut Oracle<'_>,
) -> Result<Game, Stop> {
    while !line.status().is_over() {
        let best = oracle.first_keeping(&line, worth, &natural_moves(&line))?;
        line.play(best).or(Err(Stop::Unproved))?;
        worth = worth.after_move();
    }
    Ok(line)
}
