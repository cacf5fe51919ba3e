//! Lists the reasons for which a server refuses a message.

use c4_engine::Refusal;
use serde::{Deserialize, Serialize};

/// A reason says why a message was refused, and prints as an English sentence. A refused message
/// changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The text is not one of the protocol's messages.
    #[error("That is not a message of this protocol.")]
    Malformed,
    /// The message is over the size limit.
    #[error("The message is too large.")]
    TooLarge,
    /// The connection is over the rate limit.
    #[error("Too many messages. Please slow down.")]
    TooFast,
    /// The server, or this IP address, has reached its limit on connections.
    #[error("The server has too many connections. Please try again soon.")]
    TooManyConnections,
    /// The server, or this IP address, has reached its limit on rooms.
    #[error("No more rooms can be opened for now. Please try again later.")]
    TooManyRooms,
    /// This address has tried too many codes that name no room.
    #[error("Too many wrong codes. Please wait a minute.")]
    TooManyGuesses,
    /// The client and the server speak different versions of the protocol.
    #[error("The game and the server are of different versions.")]
    WrongVersion,
    /// The room has another board or PopOut, and the client has not said that it knows them. This
    /// is sent as `wrong_version`, because a client retries for ever after a code that it lacks.
    #[serde(rename(serialize = "wrong_version"))]
    #[error("That room plays another board or PopOut, which needs a newer version of this client.")]
    OtherRules,
    /// The code names no room, or one that has ended.
    #[error("There is no room with that code.")]
    NoSuchRoom,
    /// Both seats and every watcher's place are taken.
    #[error("The room is full.")]
    RoomFull,
    /// The connection is in no room.
    #[error("You are not in a room.")]
    NotJoined,
    /// A watcher tried to play.
    #[error("You are watching this game.")]
    NotSeated,
    /// Someone other than its creator tried to close the room.
    #[error("Only whoever opened the room can close it.")]
    NotCreator,
    /// The message was meant for another revision: it is a repeat, or the other player was quicker.
    #[error("The game has moved on.")]
    Stale,
    /// The other player is to move.
    #[error("It's not your turn!")]
    NotYourTurn,
    /// The column has no empty cell.
    #[error("That column is full. Please choose another.")]
    ColumnFull,
    /// The board has no column with that number.
    #[error("The board has no such column.")]
    NoSuchColumn,
    /// The move is a pop or takes the draw, and the game is not PopOut.
    #[error("Only PopOut has that move.")]
    NotPopOut,
    /// The bottom of the column is empty, or holds the other player's disc.
    #[error("You have no disc at the bottom of that column.")]
    NothingToPop,
    /// The player asked for the draw while a disc could still be dropped.
    #[error("The draw can be taken only when the board is full.")]
    BoardNotFull,
    /// A room was asked to start with discs that are not a fair start.
    #[error("A room starts from an empty board or from a fair start.")]
    NoSuchStart,
    /// The game has been won, drawn or resigned.
    #[error("The game is over.")]
    GameOver,
    /// The other seat is empty.
    #[error("Nobody is in the other seat.")]
    NoOpponent,
    /// A player tried to free the seat of someone who is connected.
    #[error("The other player is connected.")]
    OpponentConnected,
    /// The player who asks to undo has made no move.
    #[error("You have no move to take back.")]
    NothingToUndo,
    /// An earlier request has not been answered.
    #[error("A request is waiting for its answer.")]
    RequestPending,
    /// The other player has asked for nothing.
    #[error("There is no request to answer.")]
    NoRequest,
    /// The server gave a reason that this version of the crate does not know.
    #[serde(other)]
    #[error("The server refused.")]
    Other,
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::ColumnFull(_) => Self::ColumnFull,
            Refusal::NotYourTurn => Self::NotYourTurn,
            Refusal::GameOver => Self::GameOver,
            Refusal::NoSuchColumn { .. } => Self::NoSuchColumn,
            Refusal::NotPopOut => Self::NotPopOut,
            Refusal::NothingToPop(_) => Self::NothingToPop,
            Refusal::BoardNotFull => Self::BoardNotFull,
            _ => Self::Other,
        }
    }
}
