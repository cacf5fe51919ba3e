//! Asks the solver for exact answers, in searches that can be cancelled.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use c4_engine::{Column, Limits, Outcome, Position, Score, Solver};

/// `keeps_score` checks the bounds proved so far after this many nodes, and then after twice as
/// many each time.
const FIRST_CHECK_NODES: u64 = 8_000;

/// This error means that the question was cancelled during the search.
pub struct Cancelled;

pub struct Oracle<'a> {
    pub solver: &'a mut Solver,
    pub cancel: &'a AtomicBool,
}

impl<'a> Oracle<'a> {
    pub fn limits(&self, nodes: u64) -> Limits<'a> {
        Limits::nodes(nodes).cancelled_by(self.cancel)
    }

    pub fn check_cancelled(&self) -> Result<(), Cancelled> {
        match self.cancel.load(Relaxed) {
            true => Err(Cancelled),
            false => Ok(()),
        }
    }

    pub fn score(&mut self, position: Position) -> Result<Score, Cancelled> {
        let limits = self.limits(u64::MAX);
        self.solver.score(position, limits).or(Err(Cancelled))
    }

    pub fn outcome(&mut self, position: Position) -> Result<Outcome, Cancelled> {
        let limits = self.limits(u64::MAX);
        self.solver.outcome(position, limits).or(Err(Cancelled))
    }

    /// Returns whether playing `column` keeps `outcome`, which is the outcome of `position`.
    pub fn keeps_outcome(
        &mut self,
        position: Position,
        outcome: Outcome,
        column: Column,
    ) -> Result<bool, Cancelled> {
        let Some(child) = position.after(column) else {
            return Ok(false);
        };
        Ok(outcome == Outcome::Loss || self.outcome(child)? as i8 == -(outcome as i8))
    }

    /// Returns whether playing `column` keeps `score`, which is the score of `position`. One bound
    /// on the column's score settles that, so the search stops as soon as it has a bound.
    pub fn keeps_score(
        &mut self,
        position: Position,
        score: Score,
        column: Column,
    ) -> Result<bool, Cancelled> {
        let Some(child) = position.after(column) else {
            return Ok(false);
        };
        let mut nodes = 0;
        loop {
            match self.solver.score(child, self.limits(nodes)) {
                Ok(reply) => return Ok(reply == -score),
                Err(proved) if *proved.score.end() <= -score => return Ok(true),
                Err(proved) if *proved.score.start() > -score => return Ok(false),
                Err(_) => self.check_cancelled()?,
            }
            nodes = nodes.saturating_mul(2).max(FIRST_CHECK_NODES);
        }
    }

    /// Returns the first of `columns` that keeps `score`. Some column must keep the score, so the
    /// last is not searched.
    pub fn first_best(
        &mut self,
        position: Position,
        score: Score,
        columns: &[Column],
    ) -> Result<Option<Column>, Cancelled> {
        let Some((&last, others)) = columns.split_last() else {
            return Ok(None);
        };
        for &column in others {
            if self.keeps_score(position, score, column)? {
                return Ok(Some(column));
            }
        }
        Ok(Some(last))
    }
}
