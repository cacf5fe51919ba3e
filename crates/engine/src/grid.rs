//! Coordinates, which count from the bottom left so that they mean the same on every board.

use std::{cmp::Reverse, fmt};

use crate::{Refusal, Rules};

/// A column of a board. Prints as its number, from 1 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub(crate) u8);

impl Column {
    /// How many columns the classic board has.
    pub const COUNT: usize = Rules::CLASSIC.width();
    /// Every column of the classic board, from the left. [`Rules::columns`] lists any board's.
    pub const ALL: [Self; Self::COUNT] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
    ];

    /// Returns the classic board's column with this `number`, counted from 1 as players do.
    pub fn from_number(number: i64) -> Result<Self, Refusal> {
        Rules::CLASSIC.column(number)
    }

    /// Returns the column's number, from 1 on the left.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Returns the column's index, from 0 on the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns the column's lowest cell.
    pub const fn bottom(self) -> Cell {
        Cell {
            row: Row::at_level(0),
            column: self,
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A row of a board. Rows sort from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(Reverse<u8>);

impl Row {
    pub(crate) const fn at_level(level: u8) -> Self {
        Self(Reverse(level))
    }

    /// Returns how many rows lie below this one.
    pub const fn level(self) -> usize {
        self.0.0 as usize
    }
}

/// A place for one disc. Cells sort in reading order.
///
/// Prints as in written games: `a1` is the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The cell is in this row.
    pub row: Row,
    /// The cell is in this column.
    pub column: Column,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column.0);
        write!(f, "{letter}{}", self.row.level() + 1)
    }
}
