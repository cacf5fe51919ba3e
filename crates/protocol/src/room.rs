//! Describes a room as one client sees it, and checks what that client may do there.

use c4_engine::{Game, Move, Player, Status};
use serde::{Deserialize, Serialize};

use crate::{Code, Reason};

/// A room has two seats. A player keeps the same seat when a rematch swaps the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Seat {
    /// The room's creator takes the first seat.
    First,
    /// The first player to join takes the second seat.
    Second,
}

impl Seat {
    /// This lists both seats, in order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// Returns 0 or 1, the seat's index in [`Room::seats`] and [`Room::wins`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the opposite seat.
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

/// An occupant is the player who holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// The player's name is plain text, and may be empty.
    pub name: String,
    /// This is true while the server has a connection to the player.
    pub connected: bool,
}

/// A favour is a change to the game that both players must agree to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Favour {
    /// A rematch goes back to the start of the game, and swaps the colours.
    Rematch,
    /// An undo goes back to before the asker's last move. After a resignation, it takes back only
    /// the resignation.
    Undo,
}

/// A request is a favour that waits for the other player's answer. A move or a resignation ends the
/// request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The player asks for this favour.
    pub what: Favour,
    /// The player in this seat is asking.
    pub by: Seat,
}

/// A wish is an action that a player asks the server to apply to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// Makes this move.
    Play(Move),
    /// Asks the other player for a favour. Asking for a rematch that they have asked for agrees to
    /// it.
    Ask(Favour),
    /// Agrees to the other player's request.
    Agree,
    /// Declines the other player's request, or withdraws the player's own.
    Decline,
    /// Gives the game to the other player.
    Resign,
    /// Frees the seat of the other player, who is not connected, so that someone can take it again.
    Unseat,
}

/// This is a snapshot of a whole room, which the server sends after every change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// This code names the room.
    pub code: Code,
    /// The revision rises by one with every change to the game or the request.
    pub revision: u64,
    /// The game holds this round's moves. Use [`Room::status`] for the result, since a player may
    /// have resigned.
    #[serde(rename = "moves", with = "crate::wire::moves")]
    pub game: Game,
    /// Every round starts with this many moves, which neither player made. A fair start has three.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub given: usize,
    /// This seat plays Red in this round.
    pub red: Seat,
    /// The client that receives the snapshot has this seat. A watcher has `None`.
    pub you: Option<Seat>,
    /// Each seat has its occupant here, or `None` if the seat is free.
    pub seats: [Option<Occupant>; 2],
    /// The player in this seat has resigned this round.
    pub resigned: Option<Seat>,
    /// This request is waiting for an answer.
    pub request: Option<Request>,
    /// Each seat has won this many rounds, including this round once it is over.
    pub wins: [u32; 2],
    /// This many rounds were drawn, including this round once it is over.
    pub draws: u32,
    /// The round's number starts at 1, and rises with each rematch.
    pub round: u32,
    /// This many people are watching without a seat.
    pub watchers: u32,
}

impl Room {
    /// Returns the colour that a seat plays in this round.
    pub fn colour(&self, seat: Seat) -> Player {
        if seat == self.red {
            Player::Red
        } else {
            Player::Yellow
        }
    }

    /// Returns the seat that plays a colour in this round.
    pub fn seat(&self, colour: Player) -> Seat {
        match colour {
            Player::Red => self.red,
            Player::Yellow => self.red.other(),
        }
    }

    /// Returns whose turn it is, or how the round ended. A resignation is the other colour's win.
    pub fn status(&self) -> Status {
        match self.resigned {
            Some(loser) => Status::Won(self.colour(loser.other())),
            None => self.game.status(),
        }
    }

    /// Returns the occupant opposite [`Room::you`]. A watcher has no opponent.
    pub fn opponent(&self) -> Option<&Occupant> {
        self.seats[self.you?.other().index()].as_ref()
    }

    /// Checks whether the seat [`Room::you`] may make this wish now. The server runs the same
    /// check.
    pub fn check(&self, wish: Wish) -> Result<(), Reason> {
        let you = self.you.ok_or(Reason::NotSeated)?;
        let theirs = self.request.filter(|request| request.by != you);
        let is_alone = self.opponent().is_none();
        match wish {
            Wish::Play(_) | Wish::Resign | Wish::Unseat if self.status().is_over() => {
                Err(Reason::GameOver)
            }
            Wish::Play(next) => Ok(self.game.check(self.colour(you), next).map(drop)?),
            Wish::Ask(_) | Wish::Resign | Wish::Unseat if is_alone => Err(Reason::NoOpponent),
            Wish::Unseat if self.opponent().is_some_and(|other| other.connected) => {
                Err(Reason::OpponentConnected)
            }
            Wish::Ask(Favour::Rematch) if theirs.is_some_and(|r| r.what == Favour::Rematch) => {
                Ok(())
            }
            Wish::Ask(_) if self.request.is_some() => Err(Reason::RequestPending),
            Wish::Ask(Favour::Undo) if !self.can_undo(you) => Err(Reason::NothingToUndo),
            Wish::Agree if theirs.is_none() => Err(Reason::NoRequest),
            Wish::Decline if self.request.is_none() => Err(Reason::NoRequest),
            Wish::Ask(_) | Wish::Agree | Wish::Decline | Wish::Resign | Wish::Unseat => Ok(()),
        }
    }

    /// Returns whether the player in `seat` has made a move in this round.
    pub fn has_moved(&self, seat: Seat) -> bool {
        let mut own_moves = self.game.history().iter().skip(self.given);
        own_moves.any(|played| played.player() == self.colour(seat))
    }

    fn can_undo(&self, seat: Seat) -> bool {
        self.resigned.is_some() || self.has_moved(seat)
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
