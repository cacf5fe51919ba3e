//! The two colours.

use std::fmt;

/// A colour of disc, and whoever plays it. Prints as `Red` or `Yellow`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Red moves first.
    Red,
    /// Yellow moves second.
    Yellow,
}

impl Player {
    /// Both players, in order of play.
    pub const ALL: [Self; 2] = [Self::Red, Self::Yellow];

    /// Returns the other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    /// Returns `red` or `yellow`.
    pub const fn lowercase(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "Red",
            Self::Yellow => "Yellow",
        })
    }
}
