//! The history heuristic favours the cells whose moves have recently caused a cutoff.
//!
//! Playing the same reply in similar variations makes them transpose, which gives more table hits.

use crate::solver::{children::columns_of, node::Node};

const LIMIT: i16 = 256;

/// The history holds a value from `-LIMIT` to `LIMIT` for each colour and cell.
pub struct History([[i16; 64]; 2]);

impl History {
    pub const NEW: Self = Self([[0; 64]; 2]);

    /// Returns the amount to add to a move's rank. The low three bits are 0, because they hold the
    /// lane.
    #[inline(always)]
    pub fn bonus(&self, node: &Node, cell: usize) -> i16 {
        self.0[usize::from(node.red_moves())][cell % 64] & !7
    }

    /// Records that the move `proof` reached the target after the moves in `failed` did not.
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
