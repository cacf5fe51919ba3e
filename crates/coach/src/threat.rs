//! Lists the cells where a player would make four in a line.

use c4_engine::{Cell, Player, Position};

use crate::board::{Board, cells};

/// A threat is an empty cell that would give a player four in a line. The cell may not be playable
/// yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// This player would win in the cell.
    pub player: Player,
    /// This empty cell would complete the line.
    pub cell: Cell,
}

impl Threat {
    /// Returns Red's threats and then Yellow's, each in reading order.
    pub fn all(position: Position) -> Vec<Self> {
        let board = Board::of(position);
        let of = |player| {
            let threats = board.threats(position.discs_of(player));
            cells(threats).map(move |cell| Self { player, cell })
        };
        Player::ALL.into_iter().flat_map(of).collect()
    }

    /// Returns whether the threat is in an odd row, counted from 1 at the bottom. As the classic
    /// board fills, odd rows tend to fall to Red and even rows to Yellow.
    pub fn is_odd(self) -> bool {
        self.cell.row.level().is_multiple_of(2)
    }
}
