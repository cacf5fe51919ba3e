//! The rules of Connect Four and a perfect [`Solver`], with no I/O and no clock.
//!
//! ```
//! use c4_engine::{Column, Game, Player, Status};
//!
//! let mut game: Game = "112233".parse()?;
//! let accepted = game.drop_disc(Player::Red, Column::from_number(4)?)?;
//! assert_eq!(accepted.to_string(), "Player red wins!");
//! assert_eq!(game.status(), Status::Won(Player::Red));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The coach shares the bit sets, but they are no part of the engine's documented API.
#[doc(hidden)]
#[allow(missing_docs)]
pub mod sets;

mod bits;
mod book;
mod fair_start;
mod game;
mod grid;
mod lines;
pub mod link;
mod moves;
mod notation;
mod packed;
mod player;
mod position;
mod reader;
mod refusal;
mod rules;
mod score;
mod solver;

pub use book::{Book, BookError};
pub use game::{Accepted, Draw, Game, Status};
pub use grid::{Cell, Column, Row};
pub use lines::Direction;
pub use moves::{Disc, Move, Played};
pub use notation::NotationError;
pub use player::Player;
pub use position::Position;
pub use reader::{ReadError, Reader, Reading};
pub use refusal::Refusal;
pub use rules::{NoSuchBoard, Rules};
pub use score::{Outcome, Score};
#[cfg(feature = "training")]
pub use solver::training;
pub use solver::{Limits, NoMemory, Solver, Stopped};
