//! Answers every kind of [`Question`].

use std::{fmt, sync::atomic::AtomicBool};

use c4_engine::{Book, Game, NoMemory, Rules, Solver, sets::Set};
use c4_plans::Plan;

use crate::{
    Answer, Question, Verdict,
    board::after,
    columns, explain,
    opponent::{self, budget_thousandths, natural_moves},
    oracle::{Oracle, Prover, Stop},
    popout::PopOutSolver,
    review::Worths,
};

/// Outside the classic game, a move or a hint may take this many nodes of proofs. A board of more
/// than six rows gets half as many, because it needs 128 bits, which WASM is slow at.
const BUDGET_NODES: u64 = 1_600_000;
/// A review may take the nodes of this many moves.
const REVIEW_MOVES: u64 = 12;
/// Outside the classic game, a question gets an empty table of at most this size. What a budget
/// proves then depends neither on earlier questions nor on the mind's own table.
const FRESH_TABLE_BYTES: u64 = 8 << 20;

/// Pondering stops after this many search nodes. A Web Worker cannot be interrupted, so the next
/// question may have to wait for all of them.
const PONDER_NODES: u64 = 600_000;

/// A mind answers questions. It remembers what it proves, so questions about one classic game get
/// quicker.
pub struct Mind {
    solver: Solver,
    budget: u64,
}

impl Mind {
    /// Makes a mind with a transposition table of this size. Neither the table's size nor the book
    /// changes an answer, only how long it takes.
    pub fn new(table_bytes: usize, book: Book) -> Result<Self, NoMemory> {
        let solver = Solver::new(table_bytes)?.with_book(book);
        let budget = BUDGET_NODES;
        Ok(Self { solver, budget })
    }

    /// Changes how many nodes a move or a hint may take outside the classic game, and with that the
    /// answers. Tests use a small budget, to be quick.
    #[must_use]
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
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
        // A question that is stopped has no more answers.
        _ = self.with_oracle(question, cancel, |it| answer(question, it, report));
        report(Answer::Done);
    }

    /// Runs `work` with the search and the budget that `question` gets.
    pub(crate) fn with_oracle<T>(
        &mut self,
        question: &Question,
        cancel: &AtomicBool,
        work: impl FnOnce(&mut Oracle<'_>) -> T,
    ) -> T {
        let (rules, nodes_left) = (question.game().rules(), self.nodes_for(question));
        let bytes = nodes_left.saturating_mul(8).min(FRESH_TABLE_BYTES) as usize;
        let mut fresh = None;
        let prover = match rules {
            Rules::CLASSIC => Prover::Solver(&mut self.solver),
            _ if rules.has_pops() => Prover::PopOut(PopOutSolver::new(rules, bytes)),
            _ => Prover::Solver(match Solver::new(bytes) {
                Ok(solver) => fresh.insert(solver),
                Err(NoMemory { .. }) => &mut self.solver,
            }),
        };
        work(&mut Oracle {
            prover,
            cancel,
            nodes_left,
        })
    }

    fn nodes_for(&self, question: &Question) -> u64 {
        let rules = question.game().rules();
        let budget = self.budget / if u64::holds(rules) { 1 } else { 2 };
        match question {
            _ if rules == Rules::CLASSIC => u64::MAX,
            Question::Move { level, .. } => {
                budget.saturating_mul(budget_thousandths(*level)) / 1000
            }
            Question::Review(_) | Question::Mistakes(_) => budget.saturating_mul(REVIEW_MOVES),
            Question::Columns(_) | Question::Hint(_) | Question::Judge(_) => budget,
            // The next question could not use a pondering's work, and only the classic game has plans.
            Question::Ponder(_) | Question::Plan(_) => 0,
        }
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
) -> Result<(), Stop> {
    oracle.check_cancelled()?;
    match question {
        Question::Review(game) => review(&mut Worths::new(game), oracle, report)?,
        Question::Mistakes(game) => mistakes(game, oracle, report)?,
        Question::Judge(game) => {
            let mut before = game.clone();
            if let Some(played) = before.take_back() {
                let judge = |it: &mut Oracle<'_>| explain::verdict(before, played.into(), it);
                let verdict = oracle.within(u64::MAX, judge)?;
                report(Answer::Verdict(verdict.unwrap_or(Verdict::Unproved)));
            }
        }
        _ if question.game().status().is_over() => {}
        Question::Move { game, level, seed } => {
            report(Answer::Move(opponent::choose(game, *level, *seed, oracle)?));
        }
        Question::Plan(game) => {
            if let Prover::Solver(solver) = &mut oracle.prover
                && let Some(plan) = Plan::find(game.position(), solver, oracle.cancel)
            {
                report(Answer::Plan(plan));
            }
        }
        Question::Ponder(game) => _ = oracle.within(PONDER_NODES, |it| ponder(game, it))?,
        Question::Columns(game) | Question::Hint(game) => {
            // The rest of the budget is kept for the hint's reason.
            let nodes = oracle.nodes_left / 4 * 3;
            let worths = oracle.within(nodes, |it| columns::report(game, it, report))?;
            if let (Question::Hint(_), Some(worths)) = (question, worths)
                && let Some(reason) = explain::hint(game, &worths, oracle)?
            {
                report(Answer::Reason(reason));
            }
        }
    }
    Ok(())
}

fn review(
    worths: &mut Worths<'_>,
    oracle: &mut Oracle<'_>,
    report: &mut dyn FnMut(Answer),
) -> Result<(), Stop> {
    let review = worths.review(oracle, |done, total| {
        report(Answer::Progress { done, total })
    })?;
    report(Answer::Review(review));
    Ok(())
}

/// Reports a game's mistakes, starting from its end. Late positions are the quickest to solve, so
/// the deciding mistake can be shown while the opening is still being searched.
fn mistakes(
    game: &Game,
    oracle: &mut Oracle<'_>,
    report: &mut dyn FnMut(Answer),
) -> Result<(), Stop> {
    let (mut worths, mut indices) = (Worths::new(game), 0..game.history().len());
    while let Some(index) = indices.next_back() {
        if let Some(mistake) = explain::mistake(&mut worths, index, oracle)? {
            let is_deciding = mistake.changes_outcome();
            report(Answer::Mistake(mistake));
            if is_deciding {
                break;
            }
        } else if worths.after(index, oracle)?.outcome().is_none() {
            // No earlier move can be proved to be the deciding one.
            break;
        }
    }
    review(&mut worths, oracle, report)?;
    for index in indices {
        if let Some(mistake) = explain::mistake(&mut worths, index, oracle)? {
            report(Answer::Mistake(mistake));
        }
    }
    Ok(())
}

/// Solves the position after each of the person's moves, the likeliest first, until the node budget
/// is spent.
fn ponder(game: &Game, oracle: &mut Oracle<'_>) -> Result<(), Stop> {
    let mut likely = natural_moves(game).into_iter();
    likely.try_for_each(|next| oracle.worth(&after(game, next)).map(drop))
}
