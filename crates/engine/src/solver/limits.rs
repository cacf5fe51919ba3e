//! Defines when a search must stop, and what a stopped search reports.

use std::{
    ops::RangeInclusive,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::Score;

/// Limits tell the solver when to give up on a question.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    pub(super) nodes: u64,
    cancel: Option<&'a AtomicBool>,
}

impl<'a> Limits<'a> {
    /// With no limits, the solver searches until the answer is known.
    pub const NONE: Self = Self::nodes(u64::MAX);

    /// Limits the search to `nodes` positions. With one thread and the same earlier questions, a
    /// search stops at the same place on every machine.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            cancel: None,
        }
    }

    /// Also stops the search, within a few hundred nodes, once `flag` is set.
    pub const fn cancelled_by(mut self, flag: &'a AtomicBool) -> Self {
        self.cancel = Some(flag);
        self
    }

    pub(super) const fn with_nodes(mut self, nodes: u64) -> Self {
        self.nodes = nodes;
        self
    }

    pub(super) fn are_reached(self, nodes: u64) -> bool {
        nodes >= self.nodes || self.cancel.is_some_and(|flag| flag.load(Relaxed))
    }
}

/// A search reached its [`Limits`]. The table keeps its work, so asking again carries on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The search stopped with the score between {} and {}.", .score.start(), .score.end())]
#[non_exhaustive]
pub struct Stopped {
    /// The position's score is proved to lie in this range.
    pub score: RangeInclusive<Score>,
}
