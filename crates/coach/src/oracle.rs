//! Proves what a game is worth, in searches that have a budget and can be cancelled.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use c4_engine::{Game, Limits, Move, Rules, Score, Solver, Status};

use crate::{
    board::after,
    popout::PopOutSolver,
    worth::{Proof, Worth},
};

/// Outside the classic game, [`Oracle::first_keeping`] first gives each move this many nodes.
const FIRST_TRY_NODES: u64 = 64;

/// This error says why a search has no answer.
pub enum Stop {
    Cancelled,
    /// The budget is spent. [`Oracle::within`] catches this.
    Unproved,
}

pub enum Prover<'a> {
    Solver(&'a mut Solver),
    PopOut(PopOutSolver),
}

pub struct Oracle<'a> {
    pub prover: Prover<'a>,
    pub cancel: &'a AtomicBool,
    /// The searches may visit this many more nodes. The classic game has no limit.
    pub nodes_left: u64,
}

impl Oracle<'_> {
    pub fn check_cancelled(&self) -> Result<(), Stop> {
        match self.cancel.load(Relaxed) {
            true => Err(Stop::Cancelled),
            false => Ok(()),
        }
    }

    /// Runs `work` on at most `nodes` of the budget, and returns `None` if that is not enough.
    pub fn within<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let kept = self.nodes_left.saturating_sub(nodes);
        self.nodes_left -= kept;
        let result = work(self);
        self.nodes_left += kept;
        match result {
            Ok(found) => Ok(Some(found)),
            Err(Stop::Unproved) => Ok(None),
            Err(Stop::Cancelled) => Err(Stop::Cancelled),
        }
    }

    /// Returns what a search of at most `nodes` proves for the player to move.
    pub fn proof(&mut self, game: &Game, nodes: u64) -> Result<Proof, Stop> {
        if let Some(worth) = final_worth(game) {
            return Ok(Proof::exactly(worth));
        }
        let (position, cancel) = (game.position(), self.cancel);
        let proof = self.spend(nodes, |prover, nodes| match prover {
            Prover::PopOut(solver) => solver.proof(game, nodes, cancel),
            Prover::Solver(solver) => {
                let scores = match solver.score(position, limits(nodes, cancel)) {
                    Ok(score) => [score; 2],
                    Err(stopped) => stopped.score.into_inner().into(),
                };
                let [least, most] = scores.map(|score| Worth::of(score, position));
                Proof { least, most }
            }
        });
        self.check_cancelled().map(|()| proof)
    }

    /// Returns the exact worth for the player to move.
    pub fn worth(&mut self, game: &Game) -> Result<Worth, Stop> {
        self.proof(game, u64::MAX)?.exact().ok_or(Stop::Unproved)
    }

    /// Returns whether the game is worth more than `worth` to the player to move, which is quicker
    /// to prove than what it is worth.
    pub fn beats(&mut self, game: &Game, worth: Worth) -> Result<bool, Stop> {
        if let Some(last) = final_worth(game) {
            return Ok(last > worth);
        }
        let (position, cancel) = (game.position(), self.cancel);
        let answer = self.spend(u64::MAX, |prover, nodes| match prover {
            Prover::PopOut(solver) => solver.beats(game, worth, nodes, cancel),
            Prover::Solver(solver) => match Score::new(score_value(game, worth) + 1) {
                Some(better) => solver.reaches(position, better, limits(nodes, cancel)).ok(),
                None => Some(false),
            },
        });
        self.check_cancelled()?;
        answer.ok_or(Stop::Unproved)
    }

    /// Returns whether the move `next` is worth at least `worth`.
    pub fn keeps(&mut self, game: &Game, worth: Worth, next: Move) -> Result<bool, Stop> {
        Ok(!self.beats(&after(game, next), worth.after_move())?)
    }

    /// Returns one of `moves` that is worth at least `worth`. One of them must be, so the last that
    /// is left is not searched.
    ///
    /// The classic game returns the first such move. Moves that share a budget take turns with
    /// more and more nodes, so that one which is hard to refute does not use them all up.
    pub fn first_keeping(
        &mut self,
        game: &Game,
        worth: Worth,
        moves: &[Move],
    ) -> Result<Move, Stop> {
        let mut open = moves.to_vec();
        let mut nodes = match game.rules() {
            Rules::CLASSIC => u64::MAX,
            _ => FIRST_TRY_NODES,
        };
        loop {
            for next in open.clone() {
                if open == [next] {
                    return Ok(next);
                }
                match self.within(nodes, |it| it.keeps(game, worth, next))? {
                    Some(true) => return Ok(next),
                    Some(false) => open.retain(|&other| other != next),
                    None => {}
                }
            }
            if self.nodes_left == 0 || nodes == u64::MAX {
                return Err(Stop::Unproved);
            }
            nodes = nodes.saturating_mul(4);
        }
    }

    /// Runs `search` with at most `nodes`, and takes those that it visits from the budget.
    fn spend<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Prover<'_>, u64) -> T) -> T {
        let visited = |prover: &Prover<'_>| match prover {
            Prover::Solver(solver) => solver.nodes(),
            Prover::PopOut(solver) => solver.nodes(),
        };
        let before = visited(&self.prover);
        let found = search(&mut self.prover, nodes.min(self.nodes_left));
        self.nodes_left -= visited(&self.prover) - before;
        found
    }
}

fn limits(nodes: u64, cancel: &AtomicBool) -> Limits<'_> {
    Limits::nodes(nodes).cancelled_by(cancel)
}

/// Returns the worth for the player to move, if the game is over.
fn final_worth(game: &Game) -> Option<Worth> {
    match game.status() {
        Status::Turn(_) => None,
        Status::Draw => Some(Worth::Draw),
        Status::Won(winner) if winner == game.position().to_move() => Some(Worth::Win(0)),
        Status::Won(_) => Some(Worth::Loss(0)),
    }
}

/// Converts `worth` to the number of a score. A length past the end of the game means the slowest
/// win.
fn score_value(game: &Game, worth: Worth) -> i8 {
    let win = |plies| Score::of_win(game.rules(), game.history().len() + usize::from(plies));
    match worth {
        Worth::Win(plies) => win(plies).value().max(1),
        Worth::Loss(plies) => -win(plies).value().max(1),
        Worth::Draw | Worth::Estimate(_) => 0,
    }
}
