//! A position as sets of cells, for the judgements that are made without the solver.

use c4_engine::{
    Cell, Column, Direction, Position,
    bits::{self, BOARD, bit},
};

/// The columns from the centre outwards, which is roughly from the best.
pub const CENTRE_FIRST: [Column; Column::COUNT] = {
    let [a, b, c, d, e, f, g] = Column::ALL;
    [d, c, e, b, f, a, g]
};

#[derive(Clone, Copy)]
pub struct Board {
    /// The discs of the player to move.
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

    /// The cell in each column where a disc would rest.
    pub const fn playable(self) -> u64 {
        bits::playable(self.occupied())
    }

    /// The board as the other player sees it after a disc in `cell`.
    pub const fn after(self, cell: u64) -> Self {
        Self {
            own: self.other,
            other: self.own | cell,
        }
    }

    /// The empty cells that would give `discs` four in a line.
    pub fn threats(self, discs: u64) -> u64 {
        bits::threats(discs, self.occupied())
    }

    /// The moves that win at once.
    pub fn wins(self) -> u64 {
        self.threats(self.own) & self.playable()
    }

    /// The moves that take a cell where the other player would win at once.
    pub fn blocks(self) -> u64 {
        self.threats(self.other) & self.playable()
    }

    /// A win if there is one, or else a block if there is one, or else any move.
    pub fn sensible_moves(self) -> u64 {
        first_of([self.wins(), self.blocks(), self.playable()])
    }

    /// The moves that seem to have a point: beside another disc, and in a line that one of the
    /// players could still complete. Where there is none, the nearest thing.
    pub fn purposeful_moves(self) -> u64 {
        let (mut useful, mut close) = (0, 0);
        for direction in Direction::ALL {
            let open = |blockers: u64| direction.cells_in_lines(BOARD & !blockers);
            useful |= open(self.own) | open(self.other);
            close |= self.occupied() << direction as u32 | self.occupied() >> direction as u32;
        }
        first_of([useful & close, useful, BOARD].map(|cells| cells & self.playable()))
    }
}

/// The cells of a set, in reading order.
pub fn cells(set: u64) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&cell| set & bit(cell) != 0)
}

/// The first of these sets that has any cell.
pub fn first_of<const N: usize>(sets: [u64; N]) -> u64 {
    sets.into_iter().find(|&cells| cells != 0).unwrap_or(0)
}

/// Each of `moves` with its column, from the centre outwards.
pub fn each_move(moves: u64) -> impl Iterator<Item = (Column, u64)> {
    let cells = CENTRE_FIRST.into_iter();
    let cells = cells.map(move |column| (column, moves & bits::column(column.index())));
    cells.filter(|&(_, cell)| cell != 0)
}
