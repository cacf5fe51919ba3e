//! Defines the messages. Each WebSocket text message is one JSON object with a `type`.
//!
//! A message prints as its JSON and parses from it. A [`Session`](crate::Session) does both for a
//! client.

use std::{fmt, ops::Not, str::FromStr};

use c4_engine::{Game, Move};
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, Error},
};

use crate::{Code, Favour, Reason, Room, Token, Wish};

/// A client sends these messages. A `revision` is that of the snapshot which the player was looking
/// at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromClient {
    /// Opens a room and takes its first seat, or returns to the room that this token opened.
    Create {
        /// The client speaks this [`VERSION`](crate::VERSION).
        version: u32,
        /// The seat will belong to this token.
        token: Token,
        /// The player is shown under this name.
        #[serde(default)]
        name: String,
        /// Every round starts as this game: an empty board of any rules, or a fair start.
        #[serde(default, with = "moves", skip_serializing_if = "is_classic_start")]
        start: Game,
    },
    /// Enters a room: in the token's own seat, or else a free one, or else as a watcher.
    Join {
        /// The client speaks this [`VERSION`](crate::VERSION).
        version: u32,
        /// This code names the room to join.
        code: Code,
        /// The seat belongs to this token.
        token: Token,
        /// The player is shown under this name.
        #[serde(default)]
        name: String,
        /// The manner's fields are the message's own.
        #[serde(flatten)]
        manner: Manner,
    },
    /// Drops a disc.
    Drop {
        /// The move is meant for this revision of the room.
        revision: u64,
        /// Columns are numbered from 1 on the left.
        column: i64,
    },
    /// Pops the player's own disc out of the bottom row, in PopOut.
    Pop {
        /// The move is meant for this revision of the room.
        revision: u64,
        /// Columns are numbered from 1 on the left.
        column: i64,
    },
    /// Takes the draw on a full board, in PopOut.
    Draw {
        /// The move is meant for this revision of the room.
        revision: u64,
    },
    /// Asks the other player for a favour.
    Ask {
        /// The request is meant for this revision of the room.
        revision: u64,
        /// The player asks for this favour.
        what: Favour,
    },
    /// Answers the room's pending request.
    Answer {
        /// The answer is meant for this revision of the room.
        revision: u64,
        /// True grants the request, and false declines or withdraws it.
        agree: bool,
    },
    /// Gives the game to the other player.
    Resign {
        /// The resignation is meant for this revision of the room.
        revision: u64,
    },
    /// Frees the other seat, whose holder must not be connected.
    Unseat {
        /// The message is meant for this revision of the room.
        revision: u64,
    },
    /// Leaves the room and frees the seat.
    Leave,
    /// Ends the room for everyone.
    Close,
    /// Asks for a [`FromServer::Pong`].
    Ping,
    /// The room's creator, such as a shop's table, warns that it will soon close an idle room.
    Closing {
        /// The room closes after this many seconds.
        seconds: u8,
    },
    /// Tells the other player that someone is still here, which ends the countdown to closing.
    Stay,
}

/// How a client enters a room. By default it takes any free seat for good, and is there to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manner {
    /// The client takes no free seat, though it still gets a seat that it holds.
    #[serde(skip_serializing_if = "Not::not")]
    pub watch: bool,
    /// A seat that the client takes is open to others whenever it is not connected, until it plays
    /// or joins again without this flag.
    #[serde(skip_serializing_if = "Not::not")]
    pub tentative: bool,
    /// The client only listens for news, and does not count as connected.
    #[serde(skip_serializing_if = "Not::not")]
    pub away: bool,
    /// The client knows other boards and PopOut. Without this flag it enters only a classic room.
    #[serde(skip_serializing_if = "Not::not")]
    pub any_rules: bool,
}

fn is_classic_start(start: &Game) -> bool {
    *start == Game::new()
}

impl FromClient {
    /// Returns the message that carries a wish.
    pub fn wish(wish: Wish, revision: u64) -> Self {
        match wish {
            Wish::Play(Move::Draw) => Self::Draw { revision },
            Wish::Play(Move::Pop(column)) => Self::Pop {
                revision,
                column: column.number().into(),
            },
            Wish::Play(Move::Drop(column)) => Self::Drop {
                revision,
                column: column.number().into(),
            },
            Wish::Ask(what) => Self::Ask { revision, what },
            Wish::Agree | Wish::Decline => Self::Answer {
                revision,
                agree: wish == Wish::Agree,
            },
            Wish::Resign => Self::Resign { revision },
            Wish::Unseat => Self::Unseat { revision },
        }
    }

    /// Returns the revision that the message is meant for, if the message carries a wish.
    pub const fn revision(&self) -> Option<u64> {
        match *self {
            Self::Drop { revision, .. }
            | Self::Pop { revision, .. }
            | Self::Draw { revision }
            | Self::Ask { revision, .. }
            | Self::Answer { revision, .. }
            | Self::Unseat { revision }
            | Self::Resign { revision } => Some(revision),
            _ => None,
        }
    }
}

/// A server sends these messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(
    clippy::large_enum_variant,
    reason = "most messages are rooms, so a box would save nothing"
)]
pub enum FromServer {
    /// The server sends `hello` first on each connection.
    Hello {
        /// The server speaks this [`VERSION`](crate::VERSION).
        version: u32,
        /// A client that has no token yet may use this fresh one.
        token: Token,
        /// Other devices reach the site at this address, if the server knows it.
        #[serde(skip_serializing_if = "Option::is_none")]
        site: Option<String>,
    },
    /// The server sends the room when a client enters it, and after every change has been stored.
    Room(Room),
    /// The server refused a message, which therefore changed nothing.
    Refused {
        /// The code gives the reason for a program to read.
        code: Reason,
        /// The message gives the reason in English.
        message: String,
        /// The refused message had this `revision`, if it had any.
        #[serde(skip_serializing_if = "Option::is_none")]
        revision: Option<u64>,
    },
    /// The server answers [`FromClient::Ping`] with `pong`.
    Pong {
        /// The room is at this revision. A connection outside any room gets `None`.
        #[serde(skip_serializing_if = "Option::is_none")]
        revision: Option<u64>,
    },
    /// The connection is no longer in its room: it has left, or the room has ended.
    Closed,
    /// The other player sent [`FromClient::Closing`].
    Closing {
        /// The room closes after this many seconds.
        seconds: u8,
    },
    /// The other player sent [`FromClient::Stay`].
    Stay,
}

impl FromServer {
    /// Makes a refusal whose English message is the reason's standard text.
    pub fn refusal(code: Reason, revision: Option<u64>) -> Self {
        Self::Refused {
            code,
            message: code.to_string(),
            revision,
        }
    }
}

/// This error means that a text is not a message of the protocol.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NotAMessage(serde_json::Error);

/// Reads only the `version` field, so it also works on a message of another version.
pub fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let versioned: Versioned = read_object(text).ok()?;
    Some(versioned.version)
}

/// Parses a JSON object. Without this check, `serde` would also accept an array of the fields'
/// values.
fn read_object<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    if !text.trim_start().starts_with('{') {
        return Err(Error::custom("expected a JSON object"));
    }
    serde_json::from_str(text)
}

macro_rules! as_json {
    ($message:ty) => {
        impl fmt::Display for $message {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
            }
        }

        impl FromStr for $message {
            type Err = NotAMessage;

            fn from_str(text: &str) -> Result<Self, NotAMessage> {
                read_object(text).map_err(NotAMessage)
            }
        }
    };
}

as_json!(FromClient);
as_json!(FromServer);

/// Sends or stores a game as its moves, for `#[serde(with)]`.
pub mod moves {
    use c4_engine::Game;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    /// Writes the game as its text, such as `4453` or `popout:44p4`.
    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(game)
    }

    /// Replays the moves by the rules, so that no impossible board can be read.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}
