//! A fair start is a classic game from three discs that perfect play draws.

use crate::{Column, Game};

/// One order of moves leads to each drawn position. A test holds the list to the solver.
const DRAWN: &[u16] = &[
    112, 113, 211, 213, 225, 242, 244, 263, 266, 273, 275, 311, 313, 315, 316, 322, 325, 332, 334,
    343, 344, 353, 355, 363, 364, 365, 366, 375, 411, 424, 425, 433, 434, 454, 455, 464, 477, 516,
    522, 525, 526, 533, 535, 544, 545, 554, 556, 566, 575, 576, 577, 622, 644, 646, 663, 677, 775,
    776,
];

impl Game {
    /// A fair start has this many discs.
    pub const FAIR_START_DISCS: usize = 3;

    /// Returns a game for each position of three discs that is a draw with perfect play.
    pub fn fair_starts() -> impl ExactSizeIterator<Item = Self> {
        DRAWN.iter().map(|digits| {
            let mut game = Self::new();
            for place in [100, 10, 1] {
                _ = game.play(Column((digits / place % 10) as u8 - 1));
            }
            game
        })
    }
}
