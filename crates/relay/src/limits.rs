//! Defines the limits on what clients may ask of the server.

use std::time::Duration;

/// A rate limit allows a burst of events at once, and then one more in each `interval`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    /// This many events are allowed at once.
    pub burst: u32,
    /// One more event is allowed each time that this much time has passed.
    pub interval: Duration,
}

/// These limits bound what clients may ask of the server. The defaults let a full café share one IP
/// address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// A client's message may have this many bytes.
    pub message_bytes: usize,
    /// One connection may send messages at this rate.
    pub messages: Rate,
    /// The server accepts this many WebSockets in all.
    pub connections: u32,
    /// The server accepts this many WebSockets from one IP address.
    pub connections_per_address: u32,
    /// The server keeps this many rooms in all.
    pub rooms: u32,
    /// The server keeps this many rooms that one IP address has opened.
    pub rooms_per_address: u32,
    /// One IP address may create rooms at this rate.
    pub new_rooms: Rate,
    /// One IP address may try codes that name no room at this rate.
    pub guesses: Rate,
    /// One room may have this many watchers.
    pub watchers: u32,
    /// A room is kept this long with nobody connected.
    pub room_lifetime: Duration,
    /// A room in which both players have moved is kept at least this long with nobody connected.
    pub game_lifetime: Duration,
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
            rooms_per_address: 3_000,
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
            game_lifetime: Duration::from_secs(14 * 24 * 60 * 60),
            silence: Duration::from_secs(15),
        }
    }
}
