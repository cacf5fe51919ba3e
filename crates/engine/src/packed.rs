//! The classic board in 64 bits, which is how the classic solver and the book hold a position.

use crate::{Column, Position, Rules, bits, sets::COLUMN_BITS};

/// A classic position, as two sets in the layout of [`bits`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packed {
    /// The discs of the player to move.
    pub mover: u64,
    pub occupied: u64,
}

impl Packed {
    /// Packs `position`, unless its rules are not the classic ones.
    pub fn of(position: Position) -> Option<Self> {
        let pack = |cells: u128| {
            let stack = |index| (cells >> (COLUMN_BITS * index)) as u64 & bits::FIRST_COLUMN;
            (0..Column::COUNT).fold(0, |packed, index| packed | stack(index) << (7 * index))
        };
        (position.rules() == Rules::CLASSIC).then(|| Self {
            mover: pack(position.discs_of(position.to_move())),
            occupied: pack(position.occupied()),
        })
    }

    pub const fn disc_count(self) -> usize {
        self.occupied.count_ones() as usize
    }

    /// Returns whether the player who moved last has four in a line.
    pub const fn is_won(self) -> bool {
        let discs = self.mover ^ self.occupied;
        bits::lines_within(discs) | bits::upright_lines_within(discs) != 0
    }

    pub const fn mirrored(self) -> Self {
        Self {
            mover: bits::mirror(self.mover),
            occupied: bits::mirror(self.occupied),
        }
    }
}
