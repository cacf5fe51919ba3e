//! A game is its rules and its moves, each of which those rules have checked.

use std::fmt;

use crate::{Cell, Column, Direction, Disc, Move, Played, Player, Position, Refusal, Row, Rules};

/// A status says how a game stands. It prints as `Red's turn`, `Yellow wins!` or `Draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This player is to move.
    Turn(Player),
    /// This player has four in a line.
    Won(Player),
    /// The game has ended with no line. [`Game::draw`] says how.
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

/// A game is drawn in one of these ways. Only PopOut has the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// The board is full. In PopOut, the mover has chosen the draw over a pop.
    FullBoard,
    /// The same board has come up with the same mover for the third time.
    Repetition,
    /// The game has reached [`Game::MOST_MOVES`].
    TooLong,
}

/// A move that the rules accepted. It prints as the answer to the player who made the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accepted {
    /// The move did this.
    pub played: Played,
    /// The game has this status after the move.
    pub status: Status,
}

impl fmt::Display for Accepted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let player = self.played.player().lowercase();
        match (self.status, self.played.into()) {
            (Status::Won(winner), _) => write!(f, "Player {} wins!", winner.lowercase()),
            (_, Move::Drop(column)) => {
                write!(f, "Successful move for {player} player in column {column}")
            }
            (_, Move::Pop(column)) => {
                write!(f, "Successful pop for {player} player in column {column}")
            }
            (_, Move::Draw) => write!(f, "Player {player} takes the draw"),
        }
    }
}

/// A game in progress or finished. Prints as its rules and moves, such as `4453` or `popout:44p4`,
/// and parses from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    history: Vec<Played>,
    discs: Vec<Disc>,
    position: Position,
    /// These are the positions before each move. Only PopOut can repeat one, so only it keeps them.
    earlier: Vec<Position>,
    draw: Option<Draw>,
}

impl Game {
    /// A game of PopOut is a draw once it has this many moves, so that its text has a bound.
    pub const MOST_MOVES: usize = 500;

    /// Returns an empty classic board, with Red to move.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns an empty board of these rules, with Red to move.
    pub fn with_rules(rules: Rules) -> Self {
        Self {
            position: Position::empty(rules),
            ..Self::default()
        }
    }

    /// Returns the rules that the game is played by.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// Returns the moves, in order of play. Count these, and not the discs, to count turns.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.history.iter().map(|&played| played.into())
    }

    /// Returns what each move did, in order of play.
    pub fn history(&self) -> &[Played] {
        &self.history
    }

    /// Returns whether this game is `earlier`, or `earlier` and then more moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.rules() == earlier.rules() && self.history.starts_with(&earlier.history)
    }

    /// Returns the current board.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Returns the discs that are on the board, in the order in which they were dropped.
    pub fn discs(&self) -> &[Disc] {
        &self.discs
    }

    /// Returns whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        match self.position.winner() {
            Some(winner) => Status::Won(winner),
            None if self.draw.is_some() => Status::Draw,
            None => Status::Turn(self.position.to_move()),
        }
    }

    /// Returns how the game was drawn, if it was.
    pub const fn draw(&self) -> Option<Draw> {
        self.draw
    }

    /// Returns what `player`'s move would do, or why it may not be made.
    pub fn check(&self, player: Player, next: impl Into<Move>) -> Result<Played, Refusal> {
        match self.status() {
            Status::Won(_) | Status::Draw => return Err(Refusal::GameOver),
            Status::Turn(mover) if mover != player => return Err(Refusal::NotYourTurn),
            Status::Turn(_) => {}
        }
        let Some(cell) = self.position.cell_of(next.into())? else {
            return Ok(Played::Draw(player));
        };
        let ply = self.history.len() as u16;
        let popped = self.discs.iter().find(|disc| disc.cell == cell);
        Ok(
            popped.map_or(Played::Drop(Disc { player, cell, ply }), |&disc| {
                Played::Pop(disc)
            }),
        )
    }

    /// Returns the moves that the rules allow: the drops, then the pops, and then the draw.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let columns = self.rules().columns();
        let moves = columns
            .clone()
            .map(Move::Drop)
            .chain(columns.map(Move::Pop));
        let is_legal = |&next: &Move| self.check(self.position.to_move(), next).is_ok();
        moves.chain([Move::Draw]).filter(is_legal)
    }

    /// Drops `player`'s disc in `column`.
    pub fn drop_disc(&mut self, player: Player, column: Column) -> Result<Accepted, Refusal> {
        self.check(player, column).map(|played| self.apply(played))
    }

    /// Makes a move for whoever is to move. A [`Column`] means a drop.
    pub fn play(&mut self, next: impl Into<Move>) -> Result<Accepted, Refusal> {
        let played = self.check(self.position.to_move(), next)?;
        Ok(self.apply(played))
    }

    /// Returns the two ends of each of the winner's lines of four or more.
    pub fn winning_lines(&self) -> impl Iterator<Item = [Cell; 2]> {
        let position = self.position;
        Direction::ALL.into_iter().flat_map(move |direction| {
            position.winning_cells().filter_map(move |first| {
                let is_alike = |cell: &Cell| position.disc_at(*cell) == position.disc_at(first);
                let along = |steps| {
                    direction
                        .step(first, steps, position.rules())
                        .filter(is_alike)
                };
                let last = (1..).map_while(along).skip(2).last()?;
                along(-1).is_none().then_some([first, last])
            })
        })
    }

    /// Returns the game as it stood after its first `count` moves, or all of it if it has fewer.
    pub fn first_moves(&self, count: usize) -> Self {
        let mut game = Self::with_rules(self.rules());
        for &played in self.history.iter().take(count) {
            game.apply(played);
        }
        game
    }

    /// Takes back the last move, if there is one.
    pub fn take_back(&mut self) -> Option<Played> {
        let last = *self.history.last()?;
        *self = self.first_moves(self.history.len() - 1);
        Some(last)
    }

    fn apply(&mut self, played: Played) -> Accepted {
        self.history.push(played);
        match played {
            Played::Drop(disc) => self.discs.push(disc),
            Played::Pop(popped) => {
                self.discs.retain(|&disc| disc != popped);
                let cells = self.discs.iter_mut().map(|disc| &mut disc.cell);
                for cell in cells.filter(|cell| cell.column == popped.cell.column) {
                    cell.row = Row::at_level(cell.row.level() as u8 - 1);
                }
            }
            Played::Draw(_) => {}
        }
        if self.rules().has_pops() {
            self.earlier.push(self.position);
        }
        if let Some(cell) = played.cell() {
            self.position = self.position.changed_at(cell);
        }
        self.draw = self.draw_after(played);
        let status = self.status();
        Accepted { played, status }
    }

    fn draw_after(&self, played: Played) -> Option<Draw> {
        let times_before = self.earlier.iter().filter(|&&it| it == self.position);
        let draw = match played {
            Played::Draw(_) => Draw::FullBoard,
            _ if self.position.is_full() && !self.rules().has_pops() => Draw::FullBoard,
            _ if times_before.count() == 2 => Draw::Repetition,
            _ if self.history.len() == Self::MOST_MOVES => Draw::TooLong,
            _ => return None,
        };
        self.position.winner().is_none().then_some(draw)
    }
}
