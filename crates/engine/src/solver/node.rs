//! A position as the search sees it.

use std::ops::RangeInclusive;

use crate::{
    Position, bits,
    score::{last_disc, win_with},
};

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const ANY: Self = Self::new(-21, 21);

    pub const fn new(lower: i32, upper: i32) -> Self {
        Self { lower, upper }
    }

    pub const fn exactly(score: i32) -> Self {
        Self::new(score, score)
    }

    /// The same bounds, seen by the other player.
    pub const fn flipped(self) -> Self {
        Self::new(-self.upper, -self.lower)
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self::new(self.lower.max(other.lower), self.upper.min(other.upper))
    }

    /// The bound that says whether the score reaches `target`, if either does.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// These bounds, after a search for `target` has answered with `bound`.
    #[inline(always)]
    pub fn narrowed(self, target: i32, bound: i32) -> Self {
        if bound >= target {
            Self::new(bound, self.upper)
        } else {
            Self::new(self.lower, bound)
        }
    }

    pub fn scores(self) -> RangeInclusive<crate::Score> {
        crate::Score::clamped(self.lower)..=crate::Score::clamped(self.upper)
    }
}

/// A position in which the mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub struct Node {
    pub mover: u64,
    pub occupied: u64,
    pub own_threats: u64,
    pub their_threats: u64,
    /// The moves that do not lose at once.
    pub moves: u64,
    /// The disc that was played last, where that is known.
    pub last: u64,
    pub discs: i32,
}

impl Node {
    /// The node for `position`, or its score if that takes no search.
    pub fn new(position: Position) -> Result<Self, i32> {
        let Position { mover, occupied } = position;
        let discs = position.disc_count() as i32;
        let own_threats = bits::threats(mover, occupied);
        let their_threats = bits::threats(mover ^ occupied, occupied);
        let moves = bits::safe_moves(occupied, their_threats);
        if position.winner().is_some() {
            Err(-win_with(discs))
        } else if own_threats & bits::playable(occupied) != 0 {
            Err(win_with(discs + 1))
        } else if moves == 0 {
            Err(-win_with(discs + 2))
        } else {
            Ok(Self {
                mover,
                occupied,
                own_threats,
                their_threats,
                moves,
                last: 0,
                discs,
            })
        }
    }

    pub fn position(&self) -> Position {
        Position {
            mover: self.mover,
            occupied: self.occupied,
        }
    }

    pub fn key(&self) -> u64 {
        bits::key(self.mover, self.occupied)
    }

    #[inline(always)]
    pub fn opponent(&self) -> u64 {
        self.mover ^ self.occupied
    }

    #[inline(always)]
    pub fn red_moves(&self) -> bool {
        self.discs % 2 == 0
    }

    /// Neither player can win with their next disc.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        Bounds::new(-win_with(self.discs + 4), win_with(self.discs + 3))
    }

    /// Whether the score reaches `target` is whether one player can win by this disc: the mover,
    /// for a target over 0, and otherwise the opponent.
    #[inline(always)]
    pub fn deadline(&self, target: i32) -> i32 {
        last_disc(target - i32::from(target <= 0), self.discs)
    }
}
