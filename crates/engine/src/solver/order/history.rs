//! Which cells have lately proved their nodes.
//!
//! Answering alike in neighbouring lines of play makes those lines meet in the table.

use crate::solver::{children::columns_of, node::Node};

const LIMIT: i16 = 256;

/// For each colour and cell, from `-LIMIT` to `LIMIT`.
pub struct History([[i16; 64]; 2]);

impl History {
    pub const NEW: Self = Self([[0; 64]; 2]);

    /// What to add to a move's rank. It leaves the lane's bits alone.
    #[inline(always)]
    pub fn bonus(&self, node: &Node, cell: usize) -> i16 {
        self.0[usize::from(node.red_moves())][cell % 64] & !7
    }

    /// `proof` reached the target, after the moves in `failed` had not.
    #[inline(always)]
    pub fn record(&mut self, node: &Node, proof: u64, failed: u64) {
        if node.moves == proof {
            return;
        }
        let cells = &mut self.0[usize::from(node.red_moves())];
        let proof = &mut cells[proof.trailing_zeros() as usize % 64];
        *proof += (LIMIT - *proof) >> 4;
        for (_, cell) in columns_of(failed) {
            cells[cell % 64] -= (LIMIT + cells[cell % 64]) >> 2;
        }
    }
}
