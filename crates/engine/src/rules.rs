//! The rules that a game is played by, and the moves that those rules allow.

use crate::{Column, Row};

/// The rules of a game. Four in a line always wins, and Red always starts.
///
/// The rules are a value and not a type parameter, which would copy the code that uses them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: usize,
    height: usize,
}

impl Rules {
    /// The classic game has seven columns and six rows. A game's text names only other rules.
    pub const CLASSIC: Self = Self {
        width: Column::COUNT,
        height: Row::COUNT,
    };

    /// Returns the number of cells on the board.
    pub const fn cell_count(self) -> usize {
        self.width * self.height
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// What a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The player drops a disc in this column.
    Drop(Column),
}
