//! Stores a board of any size as a set of cells for each player.

use std::fmt;

use crate::{
    Cell, Column, Direction, Move, Player, Refusal, Row, Rules,
    sets::{self, COLUMN_BITS, bit},
};

/// The discs on the board and the player to move, without the order in which the discs came.
///
/// Prints as lines of `R`, `Y` and `.`, top row first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The sets are Red's and then Yellow's.
    discs: [u128; 2],
    to_move: Player,
    rules: Rules,
}

impl Position {
    /// Returns the empty board of these rules.
    pub const fn empty(rules: Rules) -> Self {
        Self {
            discs: [0; 2],
            to_move: Player::Red,
            rules,
        }
    }

    /// Returns the rules that the position is played by.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// Returns how many discs are on the board.
    pub const fn disc_count(self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// Returns whether every cell has a disc.
    pub const fn is_full(self) -> bool {
        self.disc_count() == self.rules.cell_count()
    }

    /// Returns who moves next, if the game goes on.
    pub const fn to_move(self) -> Player {
        self.to_move
    }

    /// Returns whose disc lies in `cell`.
    pub fn disc_at(self, cell: Cell) -> Option<Player> {
        Player::ALL
            .into_iter()
            .find(|&player| self.discs_of(player) & bit(cell) != 0)
    }

    /// Returns the player who has four in a line. If a pop gave both four, the popper wins.
    pub fn winner(self) -> Option<Player> {
        let players = [self.to_move.opponent(), self.to_move];
        players.into_iter().find(|&it| self.lined_up(it) != 0)
    }

    /// Returns every cell of the winner's lines, in reading order.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        let lined_up = self.winner().map_or(0, |winner| self.lined_up(winner));
        let cells = self.rules.cells();
        cells.filter(move |&cell| lined_up & bit(cell) != 0)
    }

    /// Returns the position after a drop or a pop, unless the move is not allowed or the game is
    /// won. A position has no history, so only a [`Game`](crate::Game) knows of a repetition.
    pub fn after(self, next: impl Into<Move>) -> Option<Self> {
        let next = next.into();
        let cell = self.cell_of(next).ok()??;
        self.winner().is_none().then(|| self.changed_at(cell))
    }

    /// Returns the position with left and right swapped.
    pub fn mirrored(self) -> Self {
        let mirror = |discs: u128| {
            let pairs = self.rules.columns().zip(self.rules.columns().rev());
            pairs.fold(0, |mirrored, (from, to)| {
                let stack = (discs & sets::column(from)) >> (from.index() * COLUMN_BITS);
                mirrored | stack << (to.index() * COLUMN_BITS)
            })
        };
        let discs = self.discs.map(mirror);
        Self { discs, ..self }
    }

    /// Returns the cells that hold a player's discs, as one of the [`sets`].
    #[doc(hidden)]
    pub const fn discs_of(self, player: Player) -> u128 {
        self.discs[player as usize]
    }

    pub(crate) const fn occupied(self) -> u128 {
        self.discs[0] | self.discs[1]
    }

    /// Returns the cell that a drop fills or a pop empties, or why the board does not allow the
    /// move. Taking the draw has no cell.
    pub(crate) fn cell_of(self, next: Move) -> Result<Option<Cell>, Refusal> {
        if let Some(column) = next.column() {
            self.rules.column(column.number().into())?;
        }
        match next {
            Move::Drop(column) => self.landing_cell(column).map(Some),
            Move::Pop(_) | Move::Draw if !self.rules.has_pops() => Err(Refusal::NotPopOut),
            Move::Pop(column) if self.disc_at(column.bottom()) != Some(self.to_move) => {
                Err(Refusal::NothingToPop(column))
            }
            Move::Pop(column) => Ok(Some(column.bottom())),
            Move::Draw if self.is_full() => Ok(None),
            Move::Draw => Err(Refusal::BoardNotFull),
        }
    }

    /// Pops the disc in `cell` if it has one, and otherwise puts the mover's disc there.
    pub(crate) fn changed_at(mut self, cell: Cell) -> Self {
        if self.occupied() & bit(cell) == 0 {
            self.discs[self.to_move as usize] |= bit(cell);
        } else {
            let column = sets::column(cell.column);
            let fall = |discs: u128| discs & !column | (discs & column) >> 1 & column;
            self.discs = self.discs.map(fall);
        }
        self.to_move = self.to_move.opponent();
        self
    }

    fn landing_cell(self, column: Column) -> Result<Cell, Refusal> {
        let level = (self.occupied() & sets::column(column)).count_ones();
        let row = Row::at_level(level as u8);
        match row.level() < self.rules.height() {
            true => Ok(Cell { row, column }),
            false => Err(Refusal::ColumnFull(column)),
        }
    }

    /// Returns the cells of all of a player's completed lines.
    fn lined_up(self, player: Player) -> u128 {
        let directions = Direction::ALL.into_iter();
        directions.fold(0, |cells, direction| {
            cells | direction.cells_in_lines(self.discs_of(player))
        })
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::empty(Rules::CLASSIC)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.rules.cells().enumerate() {
            if cell.column.index() == 0 && index > 0 {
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
