//! Tracks which moves of a node are still to be tried, and in what order.

use super::{
    children::{Children, Lanes, columns_of},
    node::Node,
    table::Table,
};

/// With fewer discs than this until the deadline, table look-ups and move ranking cost more than
/// they save.
const DEEP: i32 = 6;

pub struct Moves {
    /// The depth is how many discs remain until [`Node::deadline`].
    pub depth: i32,
    /// The children's table keys are filled in only when `depth` is at least `DEEP`.
    pub keys: Lanes,
    /// The move with the highest rank is tried first. A rank has its lane in its lowest three bits,
    /// and 0 means no move.
    ranks: Lanes<i16>,
}

impl Moves {
    #[inline(always)]
    pub fn new(depth: i32) -> Self {
        Self {
            depth,
            keys: [0; 8],
            ranks: [0; 8],
        }
    }

    /// Returns a rank that puts the move in `lane` after every move that the move order has ranked.
    #[inline(always)]
    pub fn last_rank(lane: usize) -> i16 {
        8 + lane as i16
    }

    #[inline(always)]
    pub fn are_deep(&self) -> bool {
        self.depth >= DEEP
    }

    /// Computes the children's keys and prefetches their table entries, if the search is deep
    /// enough.
    #[inline(always)]
    pub fn prefetch<const WIDE: bool>(&mut self, node: &Node, children: &Children, table: &Table) {
        if self.are_deep() {
            self.keys = children.keys::<WIDE>(node);
            for (lane, _) in columns_of(node.moves) {
                table.bucket(self.keys[lane]).prefetch();
            }
        }
    }

    /// Ranks each move by calling `rank` with the move's lane and cell.
    #[inline(always)]
    pub fn rank(&mut self, node: &Node, rank: impl Fn(usize, usize) -> i16) {
        for (lane, cell) in columns_of(node.moves) {
            self.ranks[lane] = rank(lane, cell);
        }
    }

    #[inline(always)]
    pub fn drop_if(&mut self, fails: bool, lane: usize) {
        self.ranks[lane] = if fails { 0 } else { self.ranks[lane] };
    }

    #[inline(always)]
    pub fn put_last(&mut self, lane: usize) {
        self.ranks[lane] = Self::last_rank(lane);
    }

    /// Removes the highest-ranked move. Returns its lane, and whether it can still be postponed
    /// with `put_last`.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<(usize, bool)> {
        let best = self.ranks.into_iter().fold(0, i16::max);
        self.ranks = self.ranks.map(|rank| if rank == best { 0 } else { rank });
        let lane = best as usize % 8;
        (best != 0).then_some((lane, best > Self::last_rank(lane)))
    }
}
