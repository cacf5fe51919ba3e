//! Scores and outcomes say what a position is worth.

use std::{fmt, ops::Neg};

use crate::{Position, Rules, bits::CELLS};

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
/// 0 is a draw. A win with the game's `n`th disc is `1 + (cells - n) / 2`, so a quicker win is
/// worth more. On the classic board that is 22 less the discs that the winner has played. A loss is
/// the negative of the opponent's win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i8);

impl Score {
    /// The lowest score is a loss to the opponent's fourth disc, on the largest board.
    pub const MIN: Self = Self(-Self::MAX.0);
    /// The highest score is a win with the mover's fourth disc, on the largest board.
    pub const MAX: Self = Self::best(Rules::LARGEST);

    /// Returns the highest score that the board of `rules` has, which is 18 for the classic one.
    pub const fn best(rules: Rules) -> Self {
        Self(win_on(rules.cell_count() as i32, 7) as i8)
    }

    /// Returns the score with this number, if a game can have it.
    pub fn new(value: i8) -> Option<Self> {
        Some(Self(value)).filter(|score| (Self::MIN..=Self::MAX).contains(score))
    }

    /// Returns the score as a number.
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
        let (discs, cells) = (position.disc_count(), position.rules().cell_count());
        let last = last_disc_on(cells as i32, self.0 as i32, discs as i32);
        if last < 0 {
            0
        } else {
            (last as usize).saturating_sub(discs)
        }
    }

    /// Returns the score of a win with the game's `disc`th disc, or 0 if the board is full before.
    pub fn of_win(rules: Rules, disc: usize) -> Self {
        let disc = disc.min(rules.cell_count() + 1);
        Self::clamped(win_on(rules.cell_count() as i32, disc as i32), rules)
    }

    /// Returns the score nearest to `value` that the board of `rules` has.
    pub(crate) fn clamped(value: i32, rules: Rules) -> Self {
        let best = i32::from(Self::best(rules).0);
        Self(value.clamp(-best, best) as i8)
    }
}

/// Returns the score of a win with the game's `disc`th disc on a board of `cells`, or 0 if the
/// board is full before then.
#[inline(always)]
pub(crate) const fn win_on(cells: i32, disc: i32) -> i32 {
    let score = (cells + 2 - disc) >> 1;
    if score > 0 { score } else { 0 }
}

/// Returns [`win_on`] for the classic board.
#[inline(always)]
pub(crate) const fn win_with(disc: i32) -> i32 {
    win_on(CELLS, disc)
}

/// Returns the number of the disc that ends the game on a board of `cells`, when the player who
/// moves after `discs` discs has `score`.
#[inline(always)]
pub(crate) const fn last_disc_on(cells: i32, score: i32, discs: i32) -> i32 {
    let red_wins = (score > 0) == (discs % 2 == 0);
    match score {
        0 => cells,
        _ => cells + 2 - 2 * score.abs() - (red_wins == (cells % 2 == 0)) as i32,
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
