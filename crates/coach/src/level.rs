//! Defines the computer's levels of strength.

use std::{fmt, str::FromStr};

/// A level is the computer's strength, from 1, which a small child beats, to 8, which is perfect
/// in the classic game.
///
/// A level prints as its number, and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The strongest level, which plays perfectly wherever the solver can.
    pub const STRONGEST: Self = Self(8);
    /// This lists every level, from the weakest.
    pub const ALL: [Self; 8] = [
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
    ];

    /// Returns the level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=8 => Some(Self(number)),
            _ => None,
        }
    }

    /// Returns the level's number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = text.parse().ok().and_then(Self::new);
        level.ok_or_else(|| format!("There is no level {text:?}. Please choose 1 to 8."))
    }
}
