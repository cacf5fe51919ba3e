//! Finds lines of four, both cell by cell and in bit sets of cells.

use crate::{Cell, Rules, sets::COLUMN_BITS};

/// A line runs in one of these directions. The value is the shift from one cell's bit to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(usize)]
pub enum Direction {
    /// The line lies in one row.
    Across = COLUMN_BITS,
    /// The line lies in one column.
    Upright = 1,
    /// The line is a diagonal that goes down to the right.
    Falling = COLUMN_BITS - 1,
    /// The line is a diagonal that goes up to the right.
    Rising = COLUMN_BITS + 1,
}

impl Direction {
    /// This lists all four directions.
    pub const ALL: [Self; 4] = [Self::Across, Self::Upright, Self::Falling, Self::Rising];

    /// Returns the cell that is `steps` further on from `cell` in reading order, if the board has it.
    pub fn step(self, cell: Cell, steps: isize, rules: Rules) -> Option<Cell> {
        let (down, right) = match self {
            Self::Across => (0, 1),
            Self::Upright => (1, 0),
            Self::Falling => (1, 1),
            Self::Rising => (1, -1),
        };
        rules.offset(cell, down * steps, right * steps)
    }

    /// Returns each line of four cells that runs in this direction through `cell`. The lines, and
    /// the cells of each line, are in reading order.
    pub fn lines_through(self, cell: Cell, rules: Rules) -> impl Iterator<Item = [Cell; 4]> {
        let at = move |steps| self.step(cell, steps, rules);
        (-3..=0).filter_map(move |first| {
            Some([at(first)?, at(first + 1)?, at(first + 2)?, at(first + 3)?])
        })
    }

    /// Returns the bits that would make four in a line with the bit set `discs`. Some of them may
    /// be occupied or off the board.
    #[inline(always)]
    pub const fn completing(self, discs: u128) -> u128 {
        let step = self as u32;
        let (before, after) = (discs << step, discs >> step);
        let two_before = before & discs << (2 * step);
        let two_after = after & discs >> (2 * step);
        two_before & (discs << (3 * step) | after) | two_after & (discs >> (3 * step) | before)
    }

    /// Returns the lowest bit of each line that lies wholly within the bit set `cells`.
    #[inline(always)]
    pub const fn lines_within(self, cells: u128) -> u128 {
        let pairs = cells & cells >> self as u32;
        pairs & pairs >> (2 * self as u32)
    }

    /// Returns every bit of every line that lies wholly within the bit set `cells`.
    pub const fn cells_in_lines(self, cells: u128) -> u128 {
        let starts = self.lines_within(cells);
        let halves = starts | starts << self as u32;
        halves | halves << (2 * self as u32)
    }
}
