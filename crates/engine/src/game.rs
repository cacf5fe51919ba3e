//! A game is its rules and its moves, each of which those rules have checked.

use std::fmt;

use crate::{Cell, Column, Direction, Move, Player, Position, Refusal, Rules};

/// A disc that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    /// The disc belongs to this player.
    pub player: Player,
    /// The disc rests in this cell.
    pub cell: Cell,
}

/// A status says how a game stands. It prints as `Red's turn`, `Yellow wins!` or `Draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This player is to move.
    Turn(Player),
    /// This player has four in a line.
    Won(Player),
    /// The board is full and has no line.
    Draw,
}

impl Status {
    /// Returns whether the game has ended.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Turn(_))
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(player) => write!(f, "{player}'s turn"),
            Self::Won(player) => write!(f, "{player} wins!"),
            Self::Draw => f.write_str("Draw"),
        }
    }
}

/// A move that the rules accepted. It prints as the answer to the player who made the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accepted {
    /// The move added this disc.
    pub disc: Disc,
    /// The game has this status after the move.
    pub status: Status,
}

impl fmt::Display for Accepted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (player, column) = (self.disc.player.lowercase(), self.disc.cell.column);
        match self.status {
            Status::Won(_) => write!(f, "Player {player} wins!"),
            _ => write!(f, "Successful move for {player} player in column {column}"),
        }
    }
}

/// A game in progress or finished. Prints as its moves, `4453`, and parses from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    discs: Vec<Disc>,
    position: Position,
}

impl Game {
    /// Returns an empty board, with Red to move.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the rules that the game is played by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the moves, in order of play. Count these, and not the discs, to count turns.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.discs.iter().map(|disc| Move::Drop(disc.cell.column))
    }

    /// Makes a move for whoever is to move.
    pub fn make(&mut self, next: Move) -> Result<Accepted, Refusal> {
        let Move::Drop(column) = next;
        self.play(column)
    }

    /// Returns whether this game is `earlier`, or `earlier` and then more moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.rules == earlier.rules && self.discs.starts_with(&earlier.discs)
    }

    /// Returns the current board.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Returns the discs, in order of play.
    pub fn discs(&self) -> &[Disc] {
        &self.discs
    }

    /// Returns whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        match self.position.winner() {
            Some(winner) => Status::Won(winner),
            None if self.discs.len() == self.rules.cell_count() => Status::Draw,
            None => Status::Turn(self.position.to_move()),
        }
    }

    /// Returns where `player`'s disc would rest in `column`, or why it may not be dropped.
    pub fn check(&self, player: Player, column: Column) -> Result<Cell, Refusal> {
        match self.status() {
            Status::Won(_) | Status::Draw => Err(Refusal::GameOver),
            Status::Turn(mover) if mover != player => Err(Refusal::NotYourTurn),
            Status::Turn(_) => {
                let landing = self.position.landing_cell(column);
                landing.ok_or(Refusal::ColumnFull(column))
            }
        }
    }

    /// Drops `player`'s disc in `column`.
    pub fn drop_disc(&mut self, player: Player, column: Column) -> Result<Accepted, Refusal> {
        let cell = self.check(player, column)?;
        let disc = Disc { player, cell };
        self.discs.push(disc);
        self.position = self.position.with_disc(cell);
        let status = self.status();
        Ok(Accepted { disc, status })
    }

    /// Drops a disc for whoever is to move.
    pub fn play(&mut self, column: Column) -> Result<Accepted, Refusal> {
        self.drop_disc(self.position.to_move(), column)
    }

    /// Returns the two ends of each line of four or more that the last disc has made.
    pub fn winning_lines(&self) -> impl Iterator<Item = [Cell; 2]> {
        Direction::ALL.into_iter().filter_map(|direction| {
            let last = self.discs.last()?;
            let is_winners = |&cell: &Cell| self.position.disc_at(cell) == Some(last.player);
            let lines = direction.lines_through(last.cell);
            let mut fours = lines.filter(|line| line.iter().all(is_winners));
            let [from, .., to] = fours.next()?;
            Some([from, fours.last().map_or(to, |[.., end]| end)])
        })
    }

    /// Returns the game as it stood after its first `count` moves, or all of it if it has fewer.
    pub fn first_moves(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.discs.len() > count {
            game.take_back();
        }
        game
    }

    /// Takes back the last disc, if there is one.
    pub fn take_back(&mut self) -> Option<Disc> {
        let disc = self.discs.pop()?;
        self.position = self.position.without_disc(disc.cell);
        Some(disc)
    }
}
