//! The solver finds the exact value of any position. `docs/solver.md` explains the method.

mod children;
mod cpu;
mod general;
mod limits;
mod memory;
mod moves;
mod node;
mod order;
mod proofs;
mod question;
mod search;
mod table;
mod team;
#[cfg(test)]
mod tests;

use std::{num::NonZeroUsize, sync::Arc};

use cpu::Routine;
pub use limits::{Limits, Stopped};
use order::Order;
#[cfg(feature = "training")]
pub use order::training;
use question::{Precision, Question};
use search::Knowledge;
use table::Table;

use crate::{Book, Outcome, Position, Rules, Score};

/// The solver's transposition table could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is not enough memory for a table of {} MB.", .bytes >> 20)]
pub struct NoMemory {
    bytes: usize,
}

/// A perfect solver. It remembers what it proves, so related questions get quicker.
///
/// Every value is for the player to move. A game that has been won is a loss for that player, and
/// has no columns. The board may have any size. PopOut has no scores, so a question about it always
/// ends as [`Stopped`].
///
/// ```
/// use c4_engine::{Game, Limits, Outcome, Solver};
///
/// let position = "4455".parse::<Game>()?.position();
/// let mut solver = Solver::new(1 << 20)?;
/// let score = solver.score(position, Limits::NONE)?;
/// assert_eq!(score.outcome(), Outcome::Win);
/// assert_eq!(score.discs_to_end(position), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    table: Arc<Table>,
    order: &'static Order,
    book: Option<Book>,
    routine: Routine,
    threads: NonZeroUsize,
    nodes: u64,
}

impl Solver {
    /// Returns a solver with one thread, no book, and a transposition table of `bytes`. Any size
    /// gives exact answers.
    pub fn new(bytes: usize) -> Result<Self, NoMemory> {
        Ok(Self {
            table: Arc::new(Table::new(bytes).ok_or(NoMemory { bytes })?),
            order: &order::LEARNED,
            book: None,
            routine: Routine::fastest(),
            threads: NonZeroUsize::MIN,
            nodes: 0,
        })
    }

    /// Looks positions up in `book` before searching them.
    #[must_use]
    pub fn with_book(mut self, book: Book) -> Self {
        self.book = Some(book);
        self
    }

    /// Shares each long search between `threads`. On the web, and on any board but the classic
    /// one, the solver always uses one thread.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = threads;
        self
    }

    /// Returns another solver that shares this solver's table, for use on another thread. Only
    /// classic positions are shared: a solver gets a table of its own when it is asked about
    /// another board.
    pub fn sibling(&self) -> Self {
        Self {
            table: Arc::clone(&self.table),
            book: self.book.clone(),
            nodes: 0,
            ..*self
        }
    }

    /// Returns the exact score of `position`.
    pub fn score(&mut self, position: Position, limits: Limits<'_>) -> Result<Score, Stopped> {
        self.ask(Precision::Score, position, limits, |it| {
            it.position(position)
        })
    }

    /// Returns win, draw or loss, which is quicker to prove than the score.
    pub fn outcome(&mut self, position: Position, limits: Limits<'_>) -> Result<Outcome, Stopped> {
        let score = self.ask(Precision::Outcome, position, limits, |it| {
            it.position(position)
        });
        score.map(Score::outcome)
    }

    /// Returns whether the score of `position` is at least `score`, which takes only one search.
    pub fn reaches(
        &mut self,
        position: Position,
        score: Score,
        limits: Limits<'_>,
    ) -> Result<bool, Stopped> {
        let precision = Precision::AtLeast(score.value().into());
        Ok(self.ask(precision, position, limits, |it| it.position(position))? >= score)
    }

    /// Returns the score of playing each of the board's columns, from the left, with `None` where
    /// no disc may be dropped.
    pub fn column_scores(
        &mut self,
        position: Position,
        limits: Limits<'_>,
    ) -> Result<Vec<Option<Score>>, Stopped> {
        self.ask(Precision::Score, position, limits, |it| {
            it.columns(position)
        })
    }

    /// Returns the outcome of playing each of the board's columns, from the left, with `None` where
    /// no disc may be dropped.
    pub fn column_outcomes(
        &mut self,
        position: Position,
        limits: Limits<'_>,
    ) -> Result<Vec<Option<Outcome>>, Stopped> {
        let scores = self.ask(Precision::Outcome, position, limits, |it| {
            it.columns(position)
        })?;
        Ok(scores
            .iter()
            .map(|score| score.map(Score::outcome))
            .collect())
    }

    /// Returns how many positions this solver has searched, over all its questions and threads.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Forgets every earlier search, so that a node budget goes as far as on a new solver.
    pub fn forget(&mut self) {
        self.table.clear();
    }

    fn ask<T>(
        &mut self,
        precision: Precision,
        position: Position,
        limits: Limits<'_>,
        answer: impl FnOnce(&mut Question<'_>) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let rules = position.rules();
        if rules != Rules::CLASSIC && (rules.has_pops() || self.own_table().is_none()) {
            let score = -Score::best(rules)..=Score::best(rules);
            return Err(Stopped { score });
        }
        let mut question = Question {
            knowledge: Knowledge {
                table: &self.table,
                order: self.order,
                book: self.book.as_ref(),
                routine: self.routine,
            },
            limits,
            threads: self.threads.get(),
            precision,
            nodes: 0,
        };
        let answer = answer(&mut question);
        self.nodes += question.nodes;
        answer
    }

    /// Makes sure that no sibling shares the table. Returns `None` if there is not enough memory.
    fn own_table(&mut self) -> Option<()> {
        if Arc::get_mut(&mut self.table).is_none() {
            self.table = Arc::new(Table::new(self.table.bytes())?);
        }
        Some(())
    }
}
