//! How much anyone may ask of the server.

use std::time::Duration;

/// So many at once, and then one more each `interval`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    /// How many at once.
    pub burst: u32,
    /// How long one takes to come back.
    pub interval: Duration,
}

/// How much anyone may ask of the server. The defaults let a full café share one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The size of a client's message.
    pub message_bytes: usize,
    /// One connection's messages.
    pub messages: Rate,
    /// WebSockets in all.
    pub connections: u32,
    /// WebSockets from one address.
    pub connections_per_address: u32,
    /// Rooms in all.
    pub rooms: u32,
    /// New rooms from one address.
    pub new_rooms: Rate,
    /// Codes from one address that name no room.
    pub guesses: Rate,
    /// Watchers in one room.
    pub watchers: u32,
    /// How long a room is kept with nobody connected.
    pub room_lifetime: Duration,
    /// A connection is pinged after this much silence, and closed after as much again.
    pub silence: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            message_bytes: 1024,
            messages: Rate {
                burst: 60,
                interval: Duration::from_millis(100),
            },
            connections: 16_000,
            connections_per_address: 256,
            rooms: 20_000,
            new_rooms: Rate {
                burst: 120,
                interval: Duration::from_secs(30),
            },
            guesses: Rate {
                burst: 60,
                interval: Duration::from_secs(2),
            },
            watchers: 50,
            room_lifetime: Duration::from_secs(24 * 60 * 60),
            silence: Duration::from_secs(15),
        }
    }
}
