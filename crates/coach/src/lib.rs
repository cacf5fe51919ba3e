//! This crate has an opponent of eight levels, hints and reviews for every game, and classic
//! puzzles. It has no I/O and no clock.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use c4_coach::{Level, Mind, Question};
//! use c4_engine::Book;
//!
//! let mut mind = Mind::new(1 << 20, Book::default())?;
//! let question = Question::Move { game: "445536".parse()?, level: Level::ALL[2], seed: 7 };
//! let mut lines = Vec::new();
//! mind.answer(&question, &AtomicBool::new(false), &mut |answer| lines.push(answer.to_string()));
//! assert_eq!(lines, ["move 2", "done"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod columns;
mod explain;
mod hint;
mod level;
mod message;
mod mind;
mod opponent;
mod oracle;
mod popout;
mod puzzle;
mod reason;
mod review;
mod threat;
mod worth;

pub use explain::{Mistake, Verdict};
pub use hint::{Advice, Hint};
pub use level::Level;
pub use message::{Answer, BadLine, Question};
pub use mind::Mind;
pub use puzzle::Puzzle;
pub use reason::{Reason, Theme};
pub use review::Review;
pub use threat::Threat;
pub use worth::Worth;
