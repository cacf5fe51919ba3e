//! Stores the board as two bitboards.
//!
//! A column takes seven bits, lowest cell first. The seventh is always clear, which stops a
//! line from running on into the next column.

use std::fmt;

use crate::{Cell, Column, Direction, Player, Row, bits};

pub(crate) const COLUMN_BITS: usize = Row::COUNT + 1;

/// The discs on the board, without the order in which they came.
///
/// Prints as six lines of `R`, `Y` and `.`, top row first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs of the player to move.
    pub(crate) mover: u64,
    pub(crate) occupied: u64,
}

impl Position {
    /// Returns how many discs have been played.
    pub const fn disc_count(self) -> usize {
        self.occupied.count_ones() as usize
    }

    /// Returns who plays the next disc, if the game goes on.
    pub const fn to_move(self) -> Player {
        Player::ALL[self.disc_count() % 2]
    }

    /// Returns whose disc lies in `cell`.
    pub fn disc_at(self, cell: Cell) -> Option<Player> {
        Player::ALL
            .into_iter()
            .find(|&player| self.discs_of(player) & bit(cell) != 0)
    }

    /// Returns where a disc dropped in `column` would rest, unless the column is full.
    pub(crate) fn landing_cell(self, column: Column) -> Option<Cell> {
        let stack = self.occupied >> (column.index() * COLUMN_BITS);
        let from_top = (Row::COUNT - 1).checked_sub(stack.trailing_ones() as usize)?;
        let row = Row::ALL[from_top];
        Some(Cell { row, column })
    }

    /// Returns the player who has four in a line, if there is one.
    pub fn winner(self) -> Option<Player> {
        (self.lined_up() != 0).then(|| self.to_move().opponent())
    }

    /// Returns every cell of every completed line, in reading order.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        let lined_up = self.lined_up();
        Cell::all().filter(move |&cell| lined_up & bit(cell) != 0)
    }

    /// Returns the position after a disc in `column`, unless the column is full or the game is
    /// over.
    pub fn after(self, column: Column) -> Option<Self> {
        let cell = self.landing_cell(column)?;
        self.winner().is_none().then(|| self.with_disc(cell))
    }

    /// Returns the position with left and right swapped.
    pub const fn mirrored(self) -> Self {
        Self {
            mover: bits::mirror(self.mover),
            occupied: bits::mirror(self.occupied),
        }
    }

    /// Adds the mover's disc in `cell`, which must be the lowest empty cell of its column.
    pub(crate) fn with_disc(self, cell: Cell) -> Self {
        Self {
            mover: self.mover ^ self.occupied,
            occupied: self.occupied | bit(cell),
        }
    }

    /// Removes the disc in `cell`, which must be the disc that was played last.
    pub(crate) fn without_disc(self, cell: Cell) -> Self {
        let occupied = self.occupied & !bit(cell);
        Self {
            mover: self.mover ^ occupied,
            occupied,
        }
    }

    fn discs_of(self, player: Player) -> u64 {
        if player == self.to_move() {
            self.mover
        } else {
            self.mover ^ self.occupied
        }
    }

    /// Returns the cells of all completed lines. Play stops at the first line, so only the discs of
    /// the player who moved last are checked.
    fn lined_up(self) -> u64 {
        let discs = self.mover ^ self.occupied;
        let directions = Direction::ALL.into_iter();
        directions.fold(0, |cells, direction| {
            cells | direction.cells_in_lines(discs)
        })
    }
}

/// Returns the bit set that holds only `cell`.
pub const fn bit(cell: Cell) -> u64 {
    1 << (cell.column.index() * COLUMN_BITS + Row::COUNT - 1 - cell.row.index())
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            if cell.column.index() == 0 && cell.row.index() > 0 {
                f.write_str("\n")?;
            }
            f.write_str(match self.disc_at(cell) {
                Some(Player::Red) => "R",
                Some(Player::Yellow) => "Y",
                None => ".",
            })?;
        }
        Ok(())
    }
}
