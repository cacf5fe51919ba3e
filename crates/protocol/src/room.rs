//! A room as one visitor sees it, and what that visitor may do in it.

use c4_engine::{Column, Game, Player, Status};
use serde::{Deserialize, Serialize};

use crate::{Code, Reason};

/// One of a room's two places. A person keeps it when a rematch swaps the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Seat {
    /// Where the room's creator sits down.
    First,
    /// Where the first guest does.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// 0 or 1: its place in [`Room::seats`] and [`Room::wins`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The seat opposite.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        let seat = Self::ALL.get(usize::from(index));
        seat.copied().ok_or("a seat is 0 or 1")
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat as Self
    }
}

/// Whoever holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// Plain text, perhaps empty.
    pub name: String,
    /// Whether the server has a connection to them.
    pub connected: bool,
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Favour {
    /// An empty board, with the colours swapped.
    Rematch,
    /// Back to before the asker's last disc; after a resignation, back to before that.
    Undo,
}

/// A favour that waits for its answer. A move or a resignation ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// What is asked.
    pub what: Favour,
    /// Who asks.
    pub by: Seat,
}

/// What a player can do to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// Drop a disc.
    Drop(Column),
    /// Ask the other player. Asking for a rematch that they have asked for agrees to it.
    Ask(Favour),
    /// Agree to the other player's request.
    Agree,
    /// Turn down the other player's request, or withdraw one's own.
    Decline,
    /// Give the game to the other player.
    Resign,
}

/// The whole of a room at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Its code.
    pub code: Code,
    /// Rises with every change to the game or the request.
    pub revision: u64,
    /// The moves of this round. See [`Room::status`] for how it stands.
    #[serde(rename = "moves", with = "crate::wire::moves")]
    pub game: Game,
    /// Who has Red in this round.
    pub red: Seat,
    /// The seat of whoever this was sent to; a watcher has none.
    pub you: Option<Seat>,
    /// Who holds each seat.
    pub seats: [Option<Occupant>; 2],
    /// Who has resigned this round.
    pub resigned: Option<Seat>,
    /// What is waiting for an answer.
    pub request: Option<Request>,
    /// Each seat's wins, with this round's once it is over.
    pub wins: [u32; 2],
    /// The draws, likewise.
    pub draws: u32,
    /// 1, and one more with each rematch.
    pub round: u32,
    /// How many are watching.
    pub watchers: u32,
}

impl Room {
    /// The colour that a seat has in this round.
    pub fn colour(&self, seat: Seat) -> Player {
        if seat == self.red {
            Player::Red
        } else {
            Player::Yellow
        }
    }

    /// The seat that has a colour in this round.
    pub fn seat(&self, colour: Player) -> Seat {
        match colour {
            Player::Red => self.red,
            Player::Yellow => self.red.other(),
        }
    }

    /// Whose turn it is, or how the round ended. A resignation is the other colour's win.
    pub fn status(&self) -> Status {
        match self.resigned {
            Some(loser) => Status::Won(self.colour(loser.other())),
            None => self.game.status(),
        }
    }

    /// Whether [`Room::you`] may do this now. The server asks the same question.
    pub fn check(&self, wish: Wish) -> Result<(), Reason> {
        let you = self.you.ok_or(Reason::NotSeated)?;
        let theirs = self.request.filter(|request| request.by != you);
        let is_alone = self.seats[you.other().index()].is_none();
        match wish {
            Wish::Drop(_) | Wish::Resign if self.status().is_over() => Err(Reason::GameOver),
            Wish::Drop(column) => Ok(self.game.check(self.colour(you), column).map(drop)?),
            Wish::Ask(_) | Wish::Resign if is_alone => Err(Reason::NoOpponent),
            Wish::Ask(Favour::Rematch) if theirs.is_some_and(|r| r.what == Favour::Rematch) => {
                Ok(())
            }
            Wish::Ask(_) if self.request.is_some() => Err(Reason::RequestPending),
            Wish::Ask(Favour::Undo) if !self.can_undo(you) => Err(Reason::NothingToUndo),
            Wish::Agree if theirs.is_none() => Err(Reason::NoRequest),
            Wish::Decline if self.request.is_none() => Err(Reason::NoRequest),
            Wish::Ask(_) | Wish::Agree | Wish::Decline | Wish::Resign => Ok(()),
        }
    }

    fn can_undo(&self, seat: Seat) -> bool {
        let mut discs = self.game.discs().iter();
        self.resigned.is_some() || discs.any(|disc| disc.player == self.colour(seat))
    }
}
