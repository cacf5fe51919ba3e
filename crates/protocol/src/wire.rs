//! The messages: one JSON object with a `type` in each WebSocket text message.
//!
//! Each prints as its JSON and parses from it. A [`Session`](crate::Session) does this for a
//! client.

use std::{fmt, str::FromStr};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, Error},
};

use crate::{Code, Favour, Reason, Room, Token, Wish};

/// What a client sends. A `revision` is that of the room which the player was looking at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromClient {
    /// Opens a room and takes its first seat, or returns to the room that this token opened.
    Create {
        /// The client's [`VERSION`](crate::VERSION).
        version: u32,
        /// What the seat will belong to.
        token: Token,
        /// What to call the player.
        #[serde(default)]
        name: String,
    },
    /// Enters a room: in the token's own seat, or else a free one, or else as a watcher.
    Join {
        /// The client's [`VERSION`](crate::VERSION).
        version: u32,
        /// Which room.
        code: Code,
        /// What the seat belongs to.
        token: Token,
        /// What to call the player.
        #[serde(default)]
        name: String,
    },
    /// Drops a disc.
    Drop {
        /// Which revision it is meant for.
        revision: u64,
        /// 1 to 7, from the left.
        column: i64,
    },
    /// Asks the other player for a favour.
    Ask {
        /// Which revision it is meant for.
        revision: u64,
        /// The favour.
        what: Favour,
    },
    /// Answers the request.
    Answer {
        /// Which revision it is meant for.
        revision: u64,
        /// Whether to grant it.
        agree: bool,
    },
    /// Gives the game to the other player.
    Resign {
        /// Which revision it is meant for.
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

impl FromClient {
    /// The message that carries a wish.
    pub fn wish(wish: Wish, revision: u64) -> Self {
        match wish {
            Wish::Drop(column) => Self::Drop {
                revision,
                column: column.number().into(),
            },
            Wish::Ask(what) => Self::Ask { revision, what },
            Wish::Agree | Wish::Decline => Self::Answer {
                revision,
                agree: wish == Wish::Agree,
            },
            Wish::Resign => Self::Resign { revision },
        }
    }

    /// Which revision it is meant for, if it carries a wish.
    pub const fn revision(&self) -> Option<u64> {
        match *self {
            Self::Drop { revision, .. }
            | Self::Ask { revision, .. }
            | Self::Answer { revision, .. }
            | Self::Resign { revision } => Some(revision),
            _ => None,
        }
    }
}

/// What a server sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromServer {
    /// The first message of a connection.
    Hello {
        /// The server's [`VERSION`](crate::VERSION).
        version: u32,
        /// A fresh token, for a client that has none.
        token: Token,
        /// The site's address for other devices, if the server knows it.
        #[serde(skip_serializing_if = "Option::is_none")]
        site: Option<String>,
    },
    /// The room, on entering it and after every change, once that is safely stored.
    Room(Room),
    /// A message changed nothing.
    Refused {
        /// Why, for a program.
        code: Reason,
        /// Why, in English.
        message: String,
        /// The `revision` of the refused message, if it had one.
        #[serde(skip_serializing_if = "Option::is_none")]
        revision: Option<u64>,
    },
    /// The answer to [`FromClient::Ping`].
    Pong {
        /// The room's revision, if the connection is in one.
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
    /// A refusal in the reason's own words.
    pub fn refusal(code: Reason, revision: Option<u64>) -> Self {
        Self::Refused {
            code,
            message: code.to_string(),
            revision,
        }
    }
}

/// The text is not a message.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NotAMessage(serde_json::Error);

/// The `version` of a message that may be of any other shape.
pub fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let versioned: Versioned = read_object(text).ok()?;
    Some(versioned.version)
}

/// Left to itself, `serde` would also take an array of the fields' values.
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

    /// Writes the game as a string of column numbers.
    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(game)
    }

    /// Replays the moves by the rules, so that no impossible board can be read.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}
