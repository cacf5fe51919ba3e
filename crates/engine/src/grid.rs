//! Coordinates that cannot lie off the board.

use std::fmt;

use crate::Refusal;

/// One of the seven columns. Prints as its number, 1 to 7 from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// How many columns the board has.
    pub const COUNT: usize = 7;
    /// Every column, from the left.
    pub const ALL: [Self; Self::COUNT] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
    ];

    /// Returns the column with this `number`, counted from 1 as players do.
    pub fn from_number(number: i64) -> Result<Self, Refusal> {
        match number {
            1..=7 => Ok(Self(number as u8 - 1)),
            _ => Err(Refusal::NoSuchColumn(number)),
        }
    }

    /// Returns the column's number, 1 to 7 from the left.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Returns the column's index, 0 to 6 from the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One of the six rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u8);

impl Row {
    /// How many rows the board has.
    pub const COUNT: usize = 6;
    /// Every row, from the top.
    pub const ALL: [Self; Self::COUNT] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// Returns the row's number, 1 to 6 from the top.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Returns the row's index, 0 to 5 from the top.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place for one disc. Cells sort in reading order.
///
/// Prints as in written games, whose rows count from the bottom: `a1` is the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The cell is in this row.
    pub row: Row,
    /// The cell is in this column.
    pub column: Column,
}

impl Cell {
    /// Returns all 42 cells, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        Row::ALL
            .into_iter()
            .flat_map(|row| Column::ALL.map(|column| Self { row, column }))
    }

    /// Returns the cell `down` rows lower and `right` columns to the right, if it is on the board.
    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        Some(Self {
            row: *Row::ALL.get(self.row.index().checked_add_signed(down)?)?,
            column: *Column::ALL.get(self.column.index().checked_add_signed(right)?)?,
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column.0);
        write!(f, "{letter}{}", Row::COUNT - self.row.index())
    }
}
