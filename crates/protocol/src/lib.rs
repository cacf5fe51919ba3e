//! This crate defines the messages of a Connect Four room and a client's state machine. It has no
//! I/O and no clock.
//!
//! A client keeps a [`Session`], tells it what its socket did, and does what it asks.
//! [`wire`] holds the messages themselves, which `docs/manual/protocol.md` describes.
//!
//! ```
//! use std::time::Duration;
//! use c4_protocol::{Action, Session};
//!
//! let now = Duration::ZERO;
//! let mut session = Session::join("bcdf-ghjk".parse()?, "Mei");
//! assert_eq!(session.poll(now), Some(Action::Open));
//!
//! let hello = r#"{"type":"hello","version":1,"token":"0123456789abcdef0123456789abcdef"}"#;
//! session.receive(hello, now);
//! assert!(matches!(session.poll(now), Some(Action::Send(text)) if text.contains("BCDFGHJK")));
//! assert_eq!(session.poll(now), None);
//! # Ok::<(), c4_protocol::NotACode>(())
//! ```

mod backoff;
mod code;
mod name;
mod refusal;
mod room;
mod session;
mod token;
pub mod wire;

pub use backoff::Backoff;
pub use code::{Code, NotACode};
pub use name::clean_name;
pub use refusal::Reason;
pub use room::{Favour, Occupant, Request, Room, Seat, Wish};
pub use session::{Action, Ending, Session, Ticket};
pub use token::{NotAToken, Token};

/// This crate speaks this version of the protocol.
pub const VERSION: u32 = 1;

/// The WebSocket is at this path, relative to the site.
pub const SOCKET_PATH: &str = "rooms";

/// A server cuts a name to this many grapheme clusters, so an emoji flag counts as one.
pub const LONGEST_NAME: usize = 16;
