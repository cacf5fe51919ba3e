//! What sets the levels apart. `cargo xtask bench levels` checks the steps between them.

use crate::Level;

/// How often in a hundred a beginner notices three in a line.
pub struct Eye {
    pub upright: u32,
    pub across: u32,
    pub diagonal: u32,
}

pub enum Style {
    /// Does not look ahead, and overlooks some wins and threats.
    Beginner(Eye),
    Player {
        /// How many discs it looks ahead, after its own.
        depth: u8,
        /// The most that chance adds to a move's worth.
        whim: i32,
        /// On how many moves in a hundred it sees through every trap.
        insight: u32,
    },
    /// Chance only chooses between moves that are equally good.
    Perfect { whim: i32 },
}

impl Style {
    pub const fn of(level: Level) -> Self {
        match level.number() {
            1 => Self::beginner(35, 25, 5),
            2 => Self::beginner(90, 75, 40),
            3 => Self::player(0, 200, 0),
            4 => Self::player(2, 100, 0),
            5 => Self::player(4, 60, 0),
            6 => Self::player(4, 40, 47),
            7 => Self::player(4, 40, 86),
            _ => Self::Perfect { whim: 40 },
        }
    }

    const fn beginner(upright: u32, across: u32, diagonal: u32) -> Self {
        Self::Beginner(Eye {
            upright,
            across,
            diagonal,
        })
    }

    const fn player(depth: u8, whim: i32, insight: u32) -> Self {
        Self::Player {
            depth,
            whim,
            insight,
        }
    }
}
