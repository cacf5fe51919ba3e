//! What one player tells the other about the room, without changing it.

use serde::{Deserialize, Serialize};

/// A message that a server passes on as it is, to the other seat, and does not store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aside {
    /// The room's creator, such as a shop's table, is about to close it for want of players.
    Closing {
        /// How soon.
        seconds: u8,
    },
    /// Someone is still here, so it need not.
    Stay,
}
