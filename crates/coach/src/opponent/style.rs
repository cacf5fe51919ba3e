//! Holds the numbers that set the levels apart. `cargo xtask bench levels` checks the steps between
//! the levels.

use crate::Level;

/// A beginner notices three in a line with these percentages, which depend on the line's direction.
pub struct NoticeRates {
    pub upright: u32,
    pub across: u32,
    pub diagonal: u32,
}

/// Returns how many thousandths of the full budget a level may spend on a move outside the classic
/// game.
pub const fn budget_thousandths(level: Level) -> u64 {
    match level.number() {
        ..=5 => 0,
        6 => 10,
        7 => 60,
        _ => 1000,
    }
}

pub enum Style {
    /// A beginner does not look ahead, and overlooks some wins and threats.
    Beginner(NoticeRates),
    Player {
        /// The player looks this many moves ahead, after its own.
        depth: u8,
        /// A random amount of up to this much is added to each move's worth.
        noise: i32,
        /// On this percentage of moves, the solver keeps the player from giving away a win or a
        /// draw.
        solver_percent: u32,
    },
    /// Perfect play uses random noise only to choose between moves that are equally good.
    Perfect { noise: i32 },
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
            _ => Self::Perfect { noise: 40 },
        }
    }

    const fn beginner(upright: u32, across: u32, diagonal: u32) -> Self {
        Self::Beginner(NoticeRates {
            upright,
            across,
            diagonal,
        })
    }

    const fn player(depth: u8, noise: i32, solver_percent: u32) -> Self {
        Self::Player {
            depth,
            noise,
            solver_percent,
        }
    }
}
