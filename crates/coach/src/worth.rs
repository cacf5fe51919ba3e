//! Says what a position or a move is worth, in any game.

use std::{cmp::Ordering, ops::Neg};

use c4_engine::{Outcome, Position, Score};

/// A worth is a proved result with its exact length, or an estimate. A better worth is greater.
///
/// A length counts both players' moves to the end of the game, when the winner hurries and the
/// loser holds out. The worth of a move counts that move too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// The player wins after this many moves.
    Win(u16),
    /// Neither player can force a win.
    Draw,
    /// The opponent wins after this many moves.
    Loss(u16),
    /// Nothing exact is proved. The number is at most [`Worth::MOST_ESTIMATE`] from 0, and is
    /// positive if the player seems to be ahead.
    Estimate(i16),
}

impl Worth {
    /// No estimate is further from 0 than this. A threat counts for a few tens.
    pub const MOST_ESTIMATE: i16 = 200;

    /// Converts the `score` of `position`, or of one of its columns.
    pub fn of(score: Score, position: Position) -> Self {
        let plies = score.discs_to_end(position) as u16;
        match score.outcome() {
            Outcome::Win => Self::Win(plies),
            Outcome::Draw => Self::Draw,
            Outcome::Loss => Self::Loss(plies),
        }
    }

    /// Returns the proved outcome, or `None` for an estimate.
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Win(_) => Some(Outcome::Win),
            Self::Draw => Some(Outcome::Draw),
            Self::Loss(_) => Some(Outcome::Loss),
            Self::Estimate(_) => None,
        }
    }

    /// Returns how many more moves the winner makes, as in "win in 3", or 0 for a draw or an
    /// estimate. A pop that makes four only for the opponent counts as a loss in 1.
    pub fn moves_to_end(self) -> u8 {
        match self {
            Self::Win(plies) | Self::Loss(plies) => plies.div_ceil(2).min(u8::MAX.into()) as u8,
            Self::Draw | Self::Estimate(_) => 0,
        }
    }

    /// Converts the worth of a position to the worth of the move that led to it.
    pub(crate) fn before_move(self) -> Self {
        -self.with_length(|plies| plies.saturating_add(1))
    }

    /// Converts the worth of a move to the worth of the position that it leads to.
    pub(crate) fn after_move(self) -> Self {
        -self.with_length(|plies| plies.saturating_sub(1))
    }

    fn with_length(self, change: fn(u16) -> u16) -> Self {
        match self {
            Self::Win(plies) => Self::Win(change(plies)),
            Self::Loss(plies) => Self::Loss(change(plies)),
            Self::Draw | Self::Estimate(_) => self,
        }
    }

    /// A draw ranks just above an estimate of 0.
    fn rank(self) -> i32 {
        match self {
            Self::Win(plies) => i32::MAX - i32::from(plies),
            Self::Draw => 1,
            Self::Loss(plies) => i32::MIN + i32::from(plies),
            Self::Estimate(lead) => 2 * i32::from(lead),
        }
    }
}

impl Ord for Worth {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Worth {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Negation gives the worth from the other player's side.
impl Neg for Worth {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies),
            Self::Estimate(lead) => Self::Estimate(lead.saturating_neg()),
        }
    }
}

/// A search has proved that a worth lies between these two, inclusive. Neither is an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    pub least: Worth,
    pub most: Worth,
}

impl Proof {
    pub const NOTHING: Self = Self {
        least: Worth::Loss(0),
        most: Worth::Win(0),
    };

    pub const fn exactly(worth: Worth) -> Self {
        Self {
            least: worth,
            most: worth,
        }
    }

    /// Returns the worth, if only one is left.
    pub fn exact(self) -> Option<Worth> {
        (self.least == self.most).then_some(self.least)
    }

    /// Returns the outcome, if only one is left.
    pub fn outcome(self) -> Option<Outcome> {
        let outcome = self.least.outcome();
        outcome.filter(|_| outcome == self.most.outcome())
    }

    /// Converts the proof about a position to one about the move that led to it.
    pub fn before_move(self) -> Self {
        Self {
            least: self.most.before_move(),
            most: self.least.before_move(),
        }
    }

    /// Returns the exact worth, or else `estimate` within what is proved.
    pub fn or_estimate(self, estimate: impl FnOnce() -> i32) -> Worth {
        let lead = |bound: Worth| bound.outcome().map_or(0, |it| it as i16) * Worth::MOST_ESTIMATE;
        self.exact().unwrap_or_else(|| {
            // An estimate stays inside the limit, so that it ranks below a win of unknown length.
            let most = i32::from(Worth::MOST_ESTIMATE) - 1;
            let estimate = estimate().clamp(-most, most) as i16;
            Worth::Estimate(estimate.max(lead(self.least)).min(lead(self.most)))
        })
    }
}
