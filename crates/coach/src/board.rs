//! Holds a position as bit sets of cells, for the judgements that are made without a proof.
//!
//! A move is one bit: the empty cell that a drop fills, or the bottom cell that a pop empties.

use c4_engine::{
    Cell, Direction, Game, Move, Position, Rules, Status,
    sets::{self, Grid, Set, bit},
};

#[derive(Clone, Copy)]
pub struct Board {
    /// This set holds the discs of the player to move.
    pub own: u128,
    pub other: u128,
    pub grid: Grid<u128>,
}

impl Board {
    pub fn of(position: Position) -> Self {
        Self {
            own: position.discs_of(position.to_move()),
            other: position.discs_of(position.to_move().opponent()),
            grid: Grid::new(position.rules()),
        }
    }

    pub const fn occupied(&self) -> u128 {
        self.own | self.other
    }

    /// Returns the cell in each column where a disc would rest.
    pub fn playable(&self) -> u128 {
        self.grid.playable(self.occupied())
    }

    /// Returns the board after the move in `cell`, with the other player to move. With no cell,
    /// the mover passes.
    pub fn after(&self, cell: u128) -> Self {
        let [other, own] = match self.own & cell {
            0 => [self.own | cell, self.other],
            _ => [self.own, self.other].map(|discs| self.grid.fallen(discs, cell)),
        };
        Self {
            own,
            other,
            ..*self
        }
    }

    /// Returns the empty cells that would give `discs` four in a line.
    pub fn threats(&self, discs: u128) -> u128 {
        self.grid.threats(discs, self.occupied())
    }

    /// Returns the moves that win at once.
    pub fn wins(&self) -> u128 {
        self.threats(self.own) & self.playable() | self.pops_lining_up(self.own)
    }

    /// Returns the drops that take a cell where the other player would win at once.
    pub fn blocks(&self) -> u128 {
        self.threats(self.other) & self.playable()
    }

    /// Returns the winning moves if there are any, or else the answers to a threat to win at once
    /// if there are any, or else every move that does not make four for the opponent.
    pub fn sensible_moves(&self) -> u128 {
        let (mut moves, mut escapes) = (self.playable(), 0);
        if self.grid.rules.has_pops() {
            moves |= self.own & self.grid.bottom & !self.pops_lining_up(self.other);
            if self.after(0).wins() != 0 {
                let safe = moves.each().filter(|&cell| self.after(cell).wins() == 0);
                escapes = safe.sum();
            }
        }
        first_non_empty([self.wins(), escapes, self.blocks(), moves])
    }

    /// Returns the drops that lie beside another disc and in a line that a player could still
    /// complete. If no drop does both, the first condition is dropped, and then the second.
    pub fn purposeful_moves(&self) -> u128 {
        let (mut useful, mut close, all) = (0, 0, self.grid.cells);
        for direction in Direction::ALL {
            let open = |blockers: u128| direction.cells_in_lines(all & !blockers);
            useful |= open(self.own) | open(self.other);
            close |= self.occupied() << direction as u32 | self.occupied() >> direction as u32;
        }
        first_non_empty([useful & close, useful, all].map(|cells| cells & self.playable()))
    }

    /// Returns each of `moves` with its cell: drops and then pops, from the centre outwards.
    pub fn each_move(&self, moves: u128) -> impl Iterator<Item = (Move, u128)> + use<> {
        let columns = sets::centre_first(self.grid.rules);
        let (drops, pops) = (moves & !self.own, moves & self.own);
        let drops = columns
            .clone()
            .map(move |it| (Move::Drop(it), drops & sets::column(it)));
        let columns = columns.take_while(move |_| pops != 0);
        let pops = columns.map(move |it| (Move::Pop(it), pops & sets::column(it)));
        drops.chain(pops).filter(|&(_, cell)| cell != 0)
    }

    /// Returns the cell of a legal move. Taking the draw has none.
    pub fn cell_of(&self, next: Move) -> u128 {
        match next {
            Move::Drop(column) => self.playable() & sets::column(column),
            Move::Pop(column) => bit(column.bottom()),
            Move::Draw => 0,
        }
    }

    /// Returns the mover's pops that would give `discs` four in a line.
    fn pops_lining_up(&self, discs: u128) -> u128 {
        match self.grid.rules.has_pops() {
            true => self.own & self.grid.feet_of_falls(discs, discs.completing_sideways()),
            false => 0,
        }
    }
}

/// Returns [`Board::sensible_moves`], and unless one of them wins, the moves that draw at once. A
/// best move is always among them.
pub fn sensible_moves(game: &Game) -> Vec<Move> {
    let board = Board::of(game.position());
    let moves = board.each_move(board.sensible_moves());
    let mut moves: Vec<_> = moves.map(|(next, _)| next).collect();
    if board.wins() == 0 {
        let others = game.legal_moves().filter(|next| !moves.contains(next));
        moves.extend(Vec::from_iter(others.filter(|&next| draws(game, next))));
    }
    moves
}

/// Returns whether `next` draws a game of PopOut at once, which a [`Board`] cannot tell.
pub fn draws(game: &Game, next: Move) -> bool {
    game.rules().has_pops() && after(game, next).status() == Status::Draw
}

/// Returns `game` after the legal move `next`.
pub fn after(game: &Game, next: Move) -> Game {
    let mut game = game.clone();
    _ = game.play(next);
    game
}

/// Returns the cells of a bit set, in reading order.
pub fn cells(set: u128) -> impl Iterator<Item = Cell> {
    let all = Rules::LARGEST.cells();
    all.filter(move |&cell| set & bit(cell) != 0)
}

/// Returns the first of these bit sets that is not empty.
pub fn first_non_empty<const N: usize>(sets: [u128; N]) -> u128 {
    sets.into_iter().find(|&cells| cells != 0).unwrap_or(0)
}
