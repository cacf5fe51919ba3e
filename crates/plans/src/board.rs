//! Holds the classic board as 64-bit sets of cells, from the side of a plan's owner.

use std::iter;

use c4_engine::{Cell, Column, Player, Position, Rules, sets::Grid};

/// A column takes this many bits, lowest cell first. The last of them is always clear.
const STRIDE: usize = 7;
const BOTTOM: u64 = 0x0408_1020_4081;

pub const GRID: Grid<u64> = Grid {
    rules: Rules::CLASSIC,
    cells: BOTTOM * 0b11_1111,
    bottom: BOTTOM,
    rows_like_top: BOTTOM * 0b10_1010,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub occupied: u64,
}

impl Board {
    /// Returns `None` unless the position is a classic one that nobody has won.
    pub fn of(position: Position, owner: Player) -> Option<Self> {
        let discs = |player| GRID.pack(position.discs_of(player));
        (position.rules() == Rules::CLASSIC && position.winner().is_none()).then(|| Self {
            own: discs(owner),
            occupied: discs(owner) | discs(owner.opponent()),
        })
    }

    #[inline(always)]
    pub fn playable(self) -> u64 {
        GRID.playable(self.occupied)
    }

    pub fn empty_cells(self) -> u64 {
        GRID.cells & !self.occupied
    }

    #[inline(always)]
    pub fn own_threats(self) -> u64 {
        GRID.threats(self.own, self.occupied)
    }

    #[inline(always)]
    pub fn their_threats(self) -> u64 {
        GRID.threats(self.own ^ self.occupied, self.occupied)
    }

    #[inline(always)]
    pub fn with_own(self, cell: u64) -> Self {
        let (own, occupied) = (self.own | cell, self.occupied | cell);
        Self { own, occupied }
    }

    #[inline(always)]
    pub fn with_theirs(self, cell: u64) -> Self {
        let occupied = self.occupied | cell;
        Self { occupied, ..self }
    }

    /// Returns 49 bits that only this board has.
    #[inline(always)]
    pub fn key(self) -> u64 {
        GRID.key(self.own, self.occupied)
    }
}

/// Splits a set into sets of one cell, from the left and from the bottom.
#[inline(always)]
pub fn each(mut set: u64) -> impl Iterator<Item = u64> + Clone {
    iter::from_fn(move || {
        let first = set & set.wrapping_neg();
        set ^= first;
        (first != 0).then_some(first)
    })
}

#[inline(always)]
pub const fn is_single(set: u64) -> bool {
    set != 0 && set & (set - 1) == 0
}

pub const fn bit(cell: Cell) -> u64 {
    1 << (cell.column.index() * STRIDE + cell.row.level())
}

/// Lists the cells of a set in reading order.
pub fn cells(set: u64) -> impl Iterator<Item = Cell> {
    let all = Rules::CLASSIC.cells();
    all.filter(move |&cell| set & bit(cell) != 0)
}

/// Returns the column of the leftmost cell of a set.
pub fn column_of(set: u64) -> Option<Column> {
    let index = set.trailing_zeros() as usize / STRIDE;
    Column::ALL.get(index).copied()
}

/// Returns the whole of every column that has a cell of the set.
#[inline(always)]
pub fn columns_with(set: u64) -> u64 {
    GRID.columns_on(GRID.feet_of(set))
}
