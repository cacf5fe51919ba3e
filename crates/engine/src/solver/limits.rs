//! When a search must stop, and what it then knows.

use std::{
    ops::RangeInclusive,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::Score;

/// When to give up on a question.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    pub(super) nodes: u64,
    cancel: Option<&'a AtomicBool>,
}

impl<'a> Limits<'a> {
    /// Search until the answer is known.
    pub const NONE: Self = Self::nodes(u64::MAX);

    /// Visit at most `nodes` positions. With one thread, and the same questions before it, a
    /// search stops at the same place on every machine.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            cancel: None,
        }
    }

    /// Also stop, within a few hundred nodes, once `flag` is set.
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
    /// What is proved of the position's score.
    pub score: RangeInclusive<Score>,
}
