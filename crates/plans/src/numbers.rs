//! Holds the numbers of a plan, and applies its third rule.

use crate::board::is_single;

pub const HIGHEST: usize = 9;

/// Each set has the cells of one number, from 1 upwards. No cell is in two sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers(pub [u64; HIGHEST]);

impl Numbers {
    /// Returns the playable cell that has the lowest number to itself, or the empty set.
    #[inline(always)]
    pub fn pick(&self, playable: u64) -> u64 {
        let mut offered = self.0.iter().map(|cells| cells & playable);
        offered.find(|&cells| is_single(cells)).unwrap_or(0)
    }

    pub fn cells(&self) -> u64 {
        self.0.iter().fold(0, |all, cells| all | cells)
    }

    pub fn count(&self) -> u32 {
        self.cells().count_ones()
    }

    pub fn without(self, cells: u64) -> Self {
        Self(self.0.map(|set| set & !cells))
    }

    /// Moves `cells` to the set with this index.
    pub fn with(self, cells: u64, index: usize) -> Self {
        let mut numbers = self.without(cells);
        numbers.0[index] |= cells;
        numbers
    }

    /// Closes the gaps between the numbers in use, which changes no choice.
    pub fn closed_up(self) -> Self {
        let mut used = self.0.into_iter().filter(|&cells| cells != 0);
        Self(self.0.map(|_| used.next().unwrap_or(0)))
    }
}
