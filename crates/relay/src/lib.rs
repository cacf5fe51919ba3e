//! This crate is the server behind `c4 serve`. It serves the site, and rooms over WebSocket.
//!
//! A [`Relay`] runs on threads of its own until it is dropped, so a test needs only this:
//!
//! ```
//! use c4_relay::{Config, Relay};
//!
//! let folder = tempfile::tempdir()?;
//! let relay = Relay::start(Config::new(folder.path()))?;
//! assert_eq!(relay.url(), format!("http://127.0.0.1:{}/", relay.address().port()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each socket's task (`web`) passes its messages to one thread (`room_thread`). That thread gives
//! a batch of messages to the rooms (`hub`, with a `referee` each), commits what changed (`store`),
//! and only then sends the answers.

mod config;
mod error;
mod hub;
mod limits;
mod network;
mod rate_limiter;
mod referee;
mod relay;
mod room_thread;
mod store;
mod token_hash;
mod web;
mod web_address;

pub use config::Config;
pub use error::Error;
pub use limits::{Limits, Rate};
pub use relay::Relay;
pub use web_address::{NotAWebAddress, WebAddress};

/// Shortens a room's code to its first three letters, because a whole code lets its reader join.
fn code_for_log(letters: &str) -> String {
    letters.chars().take(3).chain(['…']).collect()
}
