//! Scores and outcomes say what a position is worth.

use std::{fmt, ops::Neg};

use crate::{Position, bits::CELLS};

/// How a game ends for the player to move, if both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent wins.
    Loss = -1,
    /// The board fills.
    Draw = 0,
    /// The player to move wins.
    Win = 1,
}

/// The exact value of a position for the player to move. Prints as its number.
///
/// 0 is a draw. A win is 22 less the discs that the winner has played when it comes, so a
/// quicker win is worth more. A loss is the negative of the opponent's win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i8);

impl Score {
    /// The lowest score is a loss to the opponent's fourth disc.
    pub const MIN: Self = Self(-18);
    /// The highest score is a win with the mover's fourth disc.
    pub const MAX: Self = Self(18);

    /// Returns the score with this number, if a game can have it.
    pub fn new(value: i8) -> Option<Self> {
        Some(Self(value)).filter(|score| (Self::MIN..=Self::MAX).contains(score))
    }

    /// Returns the score as a number from -18 to 18.
    pub const fn value(self) -> i8 {
        self.0
    }

    /// Returns whether the score is a win, a draw or a loss.
    pub const fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }

    /// Returns how many more discs both players drop before the game ends, if this is the score of
    /// `position` or of one of its columns. An immediate win gives 1.
    pub const fn discs_to_end(self, position: Position) -> usize {
        let discs = position.disc_count();
        (last_disc(self.0 as i32, discs as i32) as usize).saturating_sub(discs)
    }

    /// Returns the valid score that is nearest to `value`.
    pub(crate) fn clamped(value: i32) -> Self {
        Self(value.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as i8)
    }
}

/// Returns the score of a win with the game's `disc`th disc, or 0 if the board is full before then.
#[inline(always)]
pub(crate) const fn win_with(disc: i32) -> i32 {
    let score = (CELLS + 2 - disc) >> 1;
    if score > 0 { score } else { 0 }
}

/// Returns the number of the disc that ends the game, when the player who moves after `discs` discs
/// has `score`.
#[inline(always)]
pub(crate) const fn last_disc(score: i32, discs: i32) -> i32 {
    let red_wins = (score > 0) == (discs % 2 == 0);
    match score {
        0 => CELLS,
        _ => CELLS + 2 - 2 * score.abs() - red_wins as i32,
    }
}

/// Negation gives the score from the other player's side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
