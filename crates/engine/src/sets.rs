//! Sets of cells of any board, as bits.
//!
//! A column takes a fixed number of bits, lowest cell first. Its last bit is always clear, which
//! stops a line from running on into the next column. A [`Position`](crate::Position) has ten bits
//! a column, in 128. A search packs a board of up to six rows into 64, which is much quicker.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::{Cell, Column, Rules};

/// Two cells that lie side by side are this many bits apart in a set of 128 bits.
pub const COLUMN_BITS: usize = Rules::LONGEST_SIDE + 1;

/// Returns the set that holds only `cell`.
pub const fn bit(cell: Cell) -> u128 {
    1 << (cell.column.index() * COLUMN_BITS + cell.row.level())
}

/// Returns every cell of `column` on the tallest board.
pub const fn column(column: Column) -> u128 {
    ((1 << Rules::LONGEST_SIDE) - 1) << (column.index() * COLUMN_BITS)
}

/// Returns the columns from the centre outwards, which is roughly from the best to the worst.
pub fn centre_first(rules: Rules) -> impl Iterator<Item = Column> + Clone {
    let width = rules.width() as u8;
    (0..width).map(move |turn| match turn % 2 {
        0 => Column(width / 2 + turn / 2),
        _ => Column(width / 2 - turn.div_ceil(2)),
    })
}

/// An integer that holds a set of cells.
pub trait Set:
    Copy
    + Default
    + Ord
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// A column takes this many bits. The number is a constant, because a shift by a constant is
    /// quicker.
    const STRIDE: usize;
    const NONE: Self;
    const FIRST: Self;

    fn from_low_bits(bits: u128) -> Self;
    fn count(self) -> i32;
    /// Returns the number of the lowest bit that is set.
    fn first_index(self) -> usize;

    /// Returns whether a board of these rules fits the integer.
    fn holds(rules: Rules) -> bool {
        rules.height() < Self::STRIDE
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Returns each cell as a set of its own.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let rest = self.any().then(|| self & (self - Self::FIRST))?;
            Some(std::mem::replace(&mut self, rest) ^ rest)
        })
    }

    /// Returns the bits that would make four with these discs, across or on a diagonal. Some of
    /// them may be occupied or off the board.
    #[inline(always)]
    fn completing_sideways(self) -> Self {
        let along = |step: usize| {
            let (before, after) = (self << step, self >> step);
            let (two_before, two_after) = (before & before << step, after & after >> step);
            two_before & (two_before << step | after) | two_after & (two_after >> step | before)
        };
        along(Self::STRIDE - 1) | along(Self::STRIDE) | along(Self::STRIDE + 1)
    }

    /// Returns the bits that lie on top of three of these discs.
    #[inline(always)]
    fn completing_upright(self) -> Self {
        self << 1 & self << 2 & self << 3
    }

    /// Returns whether four of these cells lie in a line.
    #[inline(always)]
    fn has_four(self) -> bool {
        let along = |step: usize| {
            let pairs = self & self >> step;
            pairs & pairs >> (2 * step)
        };
        (along(1) | along(Self::STRIDE - 1) | along(Self::STRIDE) | along(Self::STRIDE + 1)).any()
    }
}

macro_rules! set {
    ($integer:ty, $stride:expr) => {
        impl Set for $integer {
            const STRIDE: usize = $stride;
            const NONE: Self = 0;
            const FIRST: Self = 1;

            #[inline(always)]
            fn from_low_bits(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn first_index(self) -> usize {
                self.trailing_zeros() as usize
            }
        }
    };
}

set!(u64, 7);
set!(u128, COLUMN_BITS);

/// A grid has the sets that depend on the size of the board, and the operations that need them.
#[derive(Clone, Copy)]
pub struct Grid<S> {
    pub rules: Rules,
    pub cells: S,
    pub bottom: S,
    /// These are the top row and every second row under it.
    pub rows_like_top: S,
}

impl<S: Set> Grid<S> {
    /// Returns the grid for `rules`, whose board `S` must hold.
    pub fn new(rules: Rules) -> Self {
        let bottom = (0..rules.width()).fold(S::NONE, |row, _| row << S::STRIDE | S::FIRST);
        let levels = (0..rules.height()).rev().step_by(2);
        Self {
            rules,
            cells: (bottom << rules.height()) - bottom,
            bottom,
            rows_like_top: levels.fold(S::NONE, |rows, level| rows | bottom << level),
        }
    }

    /// Converts a set of a position's cells to this layout.
    pub fn pack(&self, cells: u128) -> S {
        self.rules.columns().rev().fold(S::NONE, |packed, it| {
            packed << S::STRIDE
                | S::from_low_bits((cells & column(it)) >> (it.index() * COLUMN_BITS))
        })
    }

    /// Returns the cell in each column where a disc would rest.
    #[inline(always)]
    pub fn playable(&self, occupied: S) -> S {
        (occupied + self.bottom) & self.cells
    }

    /// Returns the empty cells that would give `discs` four in a line.
    #[inline(always)]
    pub fn threats(&self, discs: S, occupied: S) -> S {
        (discs.completing_sideways() | discs.completing_upright()) & self.cells & !occupied
    }

    /// Returns the drops after which the opponent, who owns `threats`, cannot win with a drop.
    #[inline(always)]
    pub fn safe_drops(&self, occupied: S, threats: S) -> S {
        let playable = self.playable(occupied);
        let blocks = playable & threats;
        let drops = match blocks.any() {
            false => playable,
            true if (blocks & (blocks - S::FIRST)).any() => S::NONE,
            true => blocks,
        };
        drops & !(threats >> 1)
    }

    /// Returns every cell that lies above one of `cells`.
    #[inline(always)]
    pub fn above(&self, cells: S) -> S {
        let capped = cells | self.bottom << (S::STRIDE - 1);
        self.cells & !(capped ^ (capped - self.bottom))
    }

    /// Returns the whole of each column that stands on one of the bottom cells `feet`.
    #[inline(always)]
    pub fn columns_on(&self, feet: S) -> S {
        ((feet << (S::STRIDE - 1)) - feet) & self.cells
    }

    /// Returns the bottom cell of each column that has one of `cells`.
    #[inline(always)]
    pub fn feet_of(&self, cells: S) -> S {
        let below_lids = (self.bottom << (S::STRIDE - 1)) - self.bottom;
        (cells + below_lids) >> (S::STRIDE - 1) & self.bottom
    }

    /// Returns `discs` after the bottom cell `foot` is popped.
    #[inline(always)]
    pub fn fallen(&self, discs: S, foot: S) -> S {
        let column = self.columns_on(foot);
        discs & !column | discs >> 1 & column
    }

    /// Returns the bottom cell of each column whose fall would give `discs` four in a line.
    /// `sideways` is [`Set::completing_sideways`] of the discs. Such a line has only one cell in
    /// the column, so its other three stay where they are.
    #[inline(always)]
    pub fn feet_of_falls(&self, discs: S, sideways: S) -> S {
        self.feet_of(discs >> 1 & sideways & self.cells)
    }

    /// Returns a key that only this position has among those of its board.
    #[inline(always)]
    pub fn key(&self, mover: S, occupied: S) -> S {
        mover + occupied + self.bottom
    }

    /// Returns a set or a key with left and right swapped.
    pub fn mirror(&self, mut set: S) -> S {
        let first_column = (S::FIRST << S::STRIDE) - S::FIRST;
        (0..self.rules.width()).fold(S::NONE, |mirrored, _| {
            let stack = set & first_column;
            set = set >> S::STRIDE;
            mirrored << S::STRIDE | stack
        })
    }

    /// Returns how many lines of four pass through each cell, by the number of the cell's bit.
    pub fn lines_through_cells(&self) -> [u8; 128] {
        let mut counts = [0; 128];
        for step in [1, S::STRIDE - 1, S::STRIDE, S::STRIDE + 1] {
            let pairs = self.cells & self.cells >> step;
            for start in (pairs & pairs >> (2 * step)).each() {
                (0..4).for_each(|place| counts[start.first_index() + place * step] += 1);
            }
        }
        counts
    }
}

/// Mixes the bits of a key into 32, for the index of a table.
#[inline(always)]
pub const fn hash(key: u128) -> u64 {
    let high = ((key >> 64) as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    let folded = key as u64 ^ high;
    (folded ^ folded >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
}
