//! Answers every kind of [`Question`].

use std::{fmt, sync::atomic::AtomicBool};

use c4_engine::{Book, Column, Game, NoMemory, Score, Solver};

use crate::{
    Answer, Question, explain,
    opponent::{self, natural_moves},
    oracle::{Cancelled, Oracle},
    review::review,
};

/// Pondering stops after this many search nodes. A Web Worker cannot be interrupted, so the next
/// question may have to wait for all of them.
const PONDER_NODES: u64 = 600_000;

/// A mind answers questions. It remembers what it proves, so questions about one game get quicker.
pub struct Mind {
    solver: Solver,
}

impl Mind {
    /// Makes a mind with a transposition table of this size. Neither the table's size nor the book
    /// changes an answer, only how long it takes.
    pub fn new(table_bytes: usize, book: Book) -> Result<Self, NoMemory> {
        let solver = Solver::new(table_bytes)?.with_book(book);
        Ok(Self { solver })
    }

    /// Reports each answer as it is found, and always reports [`Answer::Done`] last.
    ///
    /// The search stops soon after `cancel` is set. A game that is over gets no move, columns or
    /// hint.
    pub fn answer(
        &mut self,
        question: &Question,
        cancel: &AtomicBool,
        report: &mut dyn FnMut(Answer),
    ) {
        let solver = &mut self.solver;
        let (Ok(()) | Err(Cancelled)) = answer(question, &mut Oracle { solver, cancel }, report);
        report(Answer::Done);
    }
}

impl fmt::Debug for Mind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mind").finish_non_exhaustive()
    }
}

fn answer(
    question: &Question,
    oracle: &mut Oracle<'_>,
    report: &mut dyn FnMut(Answer),
) -> Result<(), Cancelled> {
    oracle.check_cancelled()?;
    match question {
        Question::Review(game) => {
            let progress = |done, total| report(Answer::Progress { done, total });
            let review = review(game, oracle, progress)?;
            report(Answer::Review(review));
        }
        Question::Move { game, .. }
        | Question::Columns(game)
        | Question::Ponder(game)
        | Question::Hint(game)
            if game.status().is_over() => {}
        Question::Move { game, level, seed } => {
            if let Some(column) = opponent::choose(game, *level, *seed, oracle)? {
                report(Answer::Move(column));
            }
        }
        Question::Columns(game) => _ = columns(game, oracle, report)?,
        Question::Ponder(game) => ponder(game, oracle),
        Question::Mistakes(game) => mistakes(game, oracle, report)?,
        Question::Hint(game) => {
            let scores = columns(game, oracle, report)?;
            if let Some(reason) = explain::hint(game, &scores, oracle)? {
                report(Answer::Reason(reason));
            }
        }
        Question::Judge(game) => {
            if let Some(verdict) = explain::verdict(game, oracle)? {
                report(Answer::Verdict(verdict));
            }
        }
    }
    Ok(())
}

fn columns(
    game: &Game,
    oracle: &mut Oracle<'_>,
    report: &mut dyn FnMut(Answer),
) -> Result<[Option<Score>; Column::COUNT], Cancelled> {
    let (position, limits) = (game.position(), oracle.limits(u64::MAX));
    let outcomes = oracle.solver.column_outcomes(position, limits);
    report(Answer::Outcomes(outcomes.or(Err(Cancelled))?));
    let scores = oracle.solver.column_scores(position, limits);
    let scores = scores.or(Err(Cancelled))?;
    report(Answer::Scores(scores));
    Ok(scores)
}

/// Reports a game's mistakes, starting from its end. Late positions are the quickest to solve, so
/// the deciding mistake can be shown while the opening is still being searched.
fn mistakes(
    game: &Game,
    oracle: &mut Oracle<'_>,
    report: &mut dyn FnMut(Answer),
) -> Result<(), Cancelled> {
    let mut indices = 0..game.discs().len();
    while let Some(index) = indices.next_back() {
        if let Some(mistake) = explain::mistake(&game.first_moves(index + 1), oracle)? {
            let is_deciding = mistake.changes_outcome();
            report(Answer::Mistake(mistake));
            if is_deciding {
                break;
            }
        }
    }
    answer(&Question::Review(game.clone()), oracle, report)?;
    for index in indices {
        if let Some(mistake) = explain::mistake(&game.first_moves(index + 1), oracle)? {
            report(Answer::Mistake(mistake));
        }
    }
    Ok(())
}

/// Solves the position after each of the person's moves, the likeliest first, until the node budget
/// is spent.
fn ponder(game: &Game, oracle: &mut Oracle<'_>) {
    let position = game.position();
    let end = oracle.solver.nodes() + PONDER_NODES;
    let likely = natural_moves(position).into_iter();
    for child in likely.filter_map(|column| position.after(column)) {
        let limits = oracle.limits(end.saturating_sub(oracle.solver.nodes()));
        if oracle.solver.score(child, limits).is_err() {
            break;
        }
    }
}
