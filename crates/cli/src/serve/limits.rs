//! Defines the command-line flags that change the server's limits.

use std::time::Duration;

use c4_relay::Limits;
use clap::value_parser;

const HOUR: u64 = 60 * 60;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
#[group(id = "limits")]
pub struct Flags {
    /// Rooms in all
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    max_rooms: u32,
    /// Rooms that one address has opened
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms_per_address)]
    max_rooms_per_address: u32,
    /// Watchers in one room
    #[arg(long, value_name = "N", default_value_t = Limits::default().watchers)]
    max_watchers: u32,
    /// Connections in all
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections)]
    max_connections: u32,
    /// Connections from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections_per_address)]
    max_per_address: u32,
    /// How long a room is kept with nobody connected
    #[arg(
        long,
        value_name = "HOURS",
        default_value_t = Limits::default().room_lifetime.as_secs() / HOUR,
        value_parser = value_parser!(u64).range(1..=24 * 366),
    )]
    keep_rooms: u64,
    /// How long a room is kept once both players have moved, if that is longer
    #[arg(
        long,
        value_name = "HOURS",
        default_value_t = Limits::default().game_lifetime.as_secs() / HOUR,
        value_parser = value_parser!(u64).range(1..=24 * 366),
    )]
    keep_games: u64,
}

impl From<Flags> for Limits {
    fn from(flags: Flags) -> Self {
        Self {
            rooms: flags.max_rooms,
            watchers: flags.max_watchers,
            connections: flags.max_connections,
            connections_per_address: flags.max_per_address,
            room_lifetime: Duration::from_secs(flags.keep_rooms * HOUR),
            game_lifetime: Duration::from_secs(flags.keep_games * HOUR),
            rooms_per_address: flags.max_rooms_per_address,
            ..Self::default()
        }
    }
}
