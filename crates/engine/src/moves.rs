//! A move as a player asks for it, and as it was played.

use std::fmt;

use crate::{Cell, Column, Player};

/// What a player does on their turn. Prints as in a game's text: `4`, `p4` or `=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The player drops a disc in this column.
    Drop(Column),
    /// In PopOut, the player pops their own disc out of the bottom of this column.
    Pop(Column),
    /// In PopOut, the player takes the draw on a full board.
    Draw,
}

impl Move {
    /// Returns the column of a drop or a pop.
    pub const fn column(self) -> Option<Column> {
        match self {
            Self::Drop(column) | Self::Pop(column) => Some(column),
            Self::Draw => None,
        }
    }
}

/// A column alone means a drop.
impl From<Column> for Move {
    fn from(column: Column) -> Self {
        Self::Drop(column)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drop(column) => write!(f, "{column}"),
            Self::Pop(column) => write!(f, "p{column}"),
            Self::Draw => f.write_str("="),
        }
    }
}

/// A disc that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    /// The disc belongs to this player.
    pub player: Player,
    /// The disc rests in this cell.
    pub cell: Cell,
    /// This many moves came before the one that dropped the disc. The number stays the same when a
    /// pop lowers the disc.
    pub ply: u16,
}

/// A move that the rules allow, with who makes it and the disc that it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Played {
    /// This disc comes to rest.
    Drop(Disc),
    /// This disc leaves the bottom row.
    Pop(Disc),
    /// This player takes the draw.
    Draw(Player),
}

impl Played {
    /// Returns who makes the move.
    pub const fn player(self) -> Player {
        match self {
            Self::Drop(disc) | Self::Pop(disc) => disc.player,
            Self::Draw(player) => player,
        }
    }

    /// Returns the cell that a drop fills, or that a pop takes its disc from.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Drop(disc) | Self::Pop(disc) => Some(disc.cell),
            Self::Draw(_) => None,
        }
    }
}

impl From<Played> for Move {
    fn from(played: Played) -> Self {
        match played {
            Played::Drop(disc) => Self::Drop(disc.cell.column),
            Played::Pop(disc) => Self::Pop(disc.cell.column),
            Played::Draw(_) => Self::Draw,
        }
    }
}
