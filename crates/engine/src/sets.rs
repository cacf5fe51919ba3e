//! Sets of cells of any board, as 128 bits.
//!
//! A column takes ten bits, lowest cell first. The tenth is always clear, which stops a line from
//! running on into the next column.

use crate::{Cell, Column, Rules};

/// The bits of two cells that lie side by side are this far apart.
pub const COLUMN_BITS: usize = Rules::LONGEST_SIDE + 1;

/// Returns the set that holds only `cell`.
pub const fn bit(cell: Cell) -> u128 {
    1 << (cell.column.index() * COLUMN_BITS + cell.row.level())
}

/// Returns every cell of `column` on the tallest board.
pub const fn column(column: Column) -> u128 {
    bit(column.bottom()) * ((1 << Rules::LONGEST_SIDE) - 1)
}
