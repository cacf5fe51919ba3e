//! The rules that a game is played by: the size of its board, and whether discs may be popped.

use std::fmt;

use crate::{Cell, Column, Refusal, Row};

/// The rules of a game. Four in a line always wins, and Red always starts.
///
/// The rules print as they stand before a game's colon, such as `8x7`, `popout` or `6x5-popout`.
/// They are a value and not a type parameter, which would copy the code that uses them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    has_pops: bool,
}

/// This error refuses a board that is too small or too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no board of that size. Please choose from 4x4 to 9x9.")]
pub struct NoSuchBoard;

impl Rules {
    /// The classic game has seven columns and six rows. A game's text names only other rules.
    pub const CLASSIC: Self = Self {
        width: 7,
        height: 6,
        has_pops: false,
    };
    /// A board has at least this many columns, and at least this many rows.
    pub const SHORTEST_SIDE: usize = 4;
    /// A board has at most this many columns, and at most this many rows.
    pub const LONGEST_SIDE: usize = 9;
    /// These rules have every cell and allow every kind of move.
    pub const LARGEST: Self = Self {
        width: Self::LONGEST_SIDE as u8,
        height: Self::LONGEST_SIDE as u8,
        has_pops: true,
    };

    /// Returns the rules for a board of `width` columns and `height` rows, with no pops.
    pub fn sized(width: usize, height: usize) -> Result<Self, NoSuchBoard> {
        let side = |length| match length {
            Self::SHORTEST_SIDE..=Self::LONGEST_SIDE => Ok(length as u8),
            _ => Err(NoSuchBoard),
        };
        Ok(Self {
            width: side(width)?,
            height: side(height)?,
            has_pops: false,
        })
    }

    /// Returns the rules for the same board, with or without PopOut.
    #[must_use]
    pub const fn with_pops(self, has_pops: bool) -> Self {
        Self { has_pops, ..self }
    }

    /// Returns whether the game is PopOut, in which a player may pop a disc of their own out of the
    /// bottom row.
    pub const fn has_pops(self) -> bool {
        self.has_pops
    }

    /// Returns the number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// Returns the number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// Returns the number of cells on the board.
    pub const fn cell_count(self) -> usize {
        self.width() * self.height()
    }

    /// Returns the columns, from the left.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        (0..self.width).map(Column)
    }

    /// Returns the rows, from the top.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = Row> + ExactSizeIterator + Clone {
        (0..self.height).rev().map(Row::at_level)
    }

    /// Returns the cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let cells_of = move |row| self.columns().map(move |column| Cell { row, column });
        self.rows().flat_map(cells_of)
    }

    /// Returns the column with this `number`, counted from 1 as players do.
    pub fn column(self, number: i64) -> Result<Column, Refusal> {
        let width = self.width;
        match (1..=width.into()).contains(&number) {
            true => Ok(Column(number as u8 - 1)),
            false => Err(Refusal::NoSuchColumn { number, width }),
        }
    }

    /// Returns the middle column, or the left one of the middle two.
    pub const fn middle(self) -> Column {
        Column((self.width - 1) / 2)
    }

    /// Returns the number by which a screen reader names `row`, from 1 at the top.
    pub const fn row_number(self, row: Row) -> usize {
        self.height().saturating_sub(row.level())
    }

    /// Returns the cell that is `down` rows below `cell` and `right` columns to its right, if that
    /// is on the board.
    pub fn offset(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let level = cell.row.level().checked_add_signed(-down)?;
        let index = cell.column.index().checked_add_signed(right)?;
        (level < self.height() && index < self.width()).then(|| Cell {
            row: Row::at_level(level as u8),
            column: Column(index as u8),
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.width, self.height);
        match self.has_pops {
            true if self.with_pops(false) == Self::CLASSIC => f.write_str("popout"),
            true => write!(f, "{width}x{height}-popout"),
            false => write!(f, "{width}x{height}"),
        }
    }
}
