//! Holds a position as bit sets of cells, for the judgements that are made without the solver.

use c4_engine::{
    Cell, Column, Direction, Position,
    bits::{self, BOARD, bit},
};

/// This lists the columns from the centre outwards, which is roughly from the best to the worst.
pub const CENTRE_FIRST: [Column; Column::COUNT] = {
    let [a, b, c, d, e, f, g] = Column::ALL;
    [d, c, e, b, f, a, g]
};

#[derive(Clone, Copy)]
pub struct Board {
    /// This set holds the discs of the player to move.
    pub own: u64,
    pub other: u64,
}

impl Board {
    pub fn of(position: Position) -> Self {
        let discs = |player| {
            let held = Cell::all().filter(|&cell| position.disc_at(cell) == Some(player));
            held.fold(0, |set, cell| set | bit(cell))
        };
        Self {
            own: discs(position.to_move()),
            other: discs(position.to_move().opponent()),
        }
    }

    pub const fn occupied(self) -> u64 {
        self.own | self.other
    }

    /// Returns the cell in each column where a disc would rest.
    pub const fn playable(self) -> u64 {
        bits::playable(self.occupied())
    }

    /// Returns the board after a disc in `cell`, with the other player to move.
    pub const fn after(self, cell: u64) -> Self {
        Self {
            own: self.other,
            other: self.own | cell,
        }
    }

    /// Returns the empty cells that would give `discs` four in a line.
    pub fn threats(self, discs: u64) -> u64 {
        bits::threats(discs, self.occupied())
    }

    /// Returns the moves that win at once.
    pub fn wins(self) -> u64 {
        self.threats(self.own) & self.playable()
    }

    /// Returns the moves that take a cell where the other player would win at once.
    pub fn blocks(self) -> u64 {
        self.threats(self.other) & self.playable()
    }

    /// Returns the winning moves if there are any, or else the blocks if there are any, or else
    /// every move.
    pub fn sensible_moves(self) -> u64 {
        first_non_empty([self.wins(), self.blocks(), self.playable()])
    }

    /// Returns the moves that lie beside another disc and in a line that a player could still
    /// complete. If no move does both, the first condition is dropped, and then the second.
    pub fn purposeful_moves(self) -> u64 {
        let (mut useful, mut close) = (0, 0);
        for direction in Direction::ALL {
            let open = |blockers: u64| direction.cells_in_lines(BOARD & !blockers);
            useful |= open(self.own) | open(self.other);
            close |= self.occupied() << direction as u32 | self.occupied() >> direction as u32;
        }
        first_non_empty([useful & close, useful, BOARD].map(|cells| cells & self.playable()))
    }
}

/// Returns the cells of a bit set, in reading order.
pub fn cells(set: u64) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&cell| set & bit(cell) != 0)
}

/// Returns the first of these bit sets that is not empty.
pub fn first_non_empty<const N: usize>(sets: [u64; N]) -> u64 {
    sets.into_iter().find(|&cells| cells != 0).unwrap_or(0)
}

/// Returns each cell of `moves` with its column, from the centre outwards.
pub fn each_move(moves: u64) -> impl Iterator<Item = (Column, u64)> {
    let cells = CENTRE_FIRST.into_iter();
    let cells = cells.map(move |column| (column, moves & bits::column(column.index())));
    cells.filter(|&(_, cell)| cell != 0)
}
