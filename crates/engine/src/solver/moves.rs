//! The moves of a node that are still to be tried.

use super::{
    children::{Children, Lanes, columns_of},
    node::Node,
    table::Table,
};

/// Nearer the deadline than this many discs, neither the table nor ranking the moves pays.
const DEEP: i32 = 6;

pub struct Moves {
    /// How many discs remain until the deadline.
    pub depth: i32,
    /// The children's keys, if the moves are deep.
    pub keys: Lanes,
    /// The highest comes first. Each has its lane in its lowest three bits; 0 is no move.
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

    /// The rank of a move that comes after every ranked one.
    #[inline(always)]
    pub fn last_rank(lane: usize) -> i16 {
        8 + lane as i16
    }

    #[inline(always)]
    pub fn are_deep(&self) -> bool {
        self.depth >= DEEP
    }

    /// Works out the keys, and sends for their entries.
    #[inline(always)]
    pub fn prefetch<const WIDE: bool>(&mut self, node: &Node, children: &Children, table: &Table) {
        if self.are_deep() {
            self.keys = children.keys::<WIDE>(node);
            for (lane, _) in columns_of(node.moves) {
                table.bucket(self.keys[lane]).prefetch();
            }
        }
    }

    /// `rank` gets each move's lane and cell.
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

    /// Its lane, and whether it could yet be put last.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<(usize, bool)> {
        let best = self.ranks.into_iter().fold(0, i16::max);
        self.ranks = self.ranks.map(|rank| if rank == best { 0 } else { rank });
        let lane = best as usize % 8;
        (best != 0).then_some((lane, best > Self::last_rank(lane)))
    }
}
