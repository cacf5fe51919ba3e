//! A node is a position with the extra data that the search needs.

use std::ops::RangeInclusive;

use crate::{
    Rules, Score, bits,
    packed::Packed,
    score::{last_disc_on, win_with},
};

/// A score is known to lie between these inclusive bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// These bounds hold any score of the classic board.
    pub const ANY: Self = Self::new(-21, 21);
    /// These bounds hold any score of any board.
    pub const WIDEST: Self = Self::new(-41, 41);

    pub const fn new(lower: i32, upper: i32) -> Self {
        Self { lower, upper }
    }

    pub const fn exactly(score: i32) -> Self {
        Self::new(score, score)
    }

    /// Returns the same bounds from the other player's side.
    pub const fn flipped(self) -> Self {
        Self::new(-self.upper, -self.lower)
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self::new(self.lower.max(other.lower), self.upper.min(other.upper))
    }

    /// Returns the lower bound if it reaches `target`, or the upper bound if it is below `target`.
    /// Otherwise a search is needed.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// Returns these bounds narrowed by `bound`, the result of a search for `target`.
    #[inline(always)]
    pub fn narrowed(self, target: i32, bound: i32) -> Self {
        if bound >= target {
            Self::new(bound, self.upper)
        } else {
            Self::new(self.lower, bound)
        }
    }

    pub fn scores(self, rules: Rules) -> RangeInclusive<Score> {
        Score::clamped(self.lower, rules)..=Score::clamped(self.upper, rules)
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
    /// This is the bit of the disc that was played last, or 0 if that disc is unknown.
    pub last: u64,
    pub discs: i32,
}

impl Node {
    /// Returns the node for `position`, or `Err` with the score if no search is needed.
    pub fn new(position: Packed) -> Result<Self, i32> {
        let Packed { mover, occupied } = position;
        let discs = position.disc_count() as i32;
        let own_threats = bits::threats(mover, occupied);
        let their_threats = bits::threats(mover ^ occupied, occupied);
        let moves = bits::safe_moves(occupied, their_threats);
        if position.is_won() {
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

    pub fn position(&self) -> Packed {
        Packed {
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

    /// Returns the bounds that follow because neither player can win with their next disc.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        Bounds::new(-win_with(self.discs + 4), win_with(self.discs + 3))
    }

    /// Returns the deadline, the number of the last disc that matters for `target`. A target over 0
    /// is reached if the mover can win by that disc. Any other target is reached unless the
    /// opponent can.
    #[inline(always)]
    pub fn deadline(&self, target: i32) -> i32 {
        last_disc_on(bits::CELLS, target - i32::from(target <= 0), self.discs)
    }
}
