//! Keeps the general search's results in the classic search's table.
//!
//! An entry fills both words of a bucket, because it holds a whole key of up to 90 bits and the
//! board's height. The key itself shows the width. Both words have their top seven bits clear,
//! which no classic entry has, so the two kinds are never mistaken for each other. Two words
//! cannot be written at once, so no other thread may use the table meanwhile.

use crate::{
    Rules, sets,
    solver::{
        node::Bounds,
        table::{Bucket, Table},
    },
};

const WORD_BITS: u32 = 57;
/// The second word ends in five bits of effort and seven for each bound.
const DATA_BITS: u32 = 19;
const EFFORT_SHIFT: u32 = 14;
const BOUND: u64 = 0x7f;

/// A slot has the two buckets where a position may be kept, and the words that name the position.
/// The first bucket keeps the result that took more effort, and the second is always replaced.
pub struct Slot<'a> {
    buckets: [&'a Bucket; 2],
    name: [u64; 2],
}

impl<'a> Slot<'a> {
    #[inline(always)]
    pub fn new(table: &'a Table, rules: Rules, key: u128) -> Self {
        let high = ((key >> WORD_BITS) as u64) << 4 | rules.height() as u64;
        Self {
            buckets: table.pair(sets::hash(key)),
            name: [key as u64 & ((1 << WORD_BITS) - 1), high],
        }
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        self.buckets.iter().for_each(|bucket| bucket.prefetch());
    }

    #[inline(always)]
    pub fn get(&self) -> Bounds {
        let mut entries = self.buckets.iter().map(|bucket| bucket.entries());
        let data = entries.find(|&it| self.is_ours(it)).map_or(0, |it| it[1]);
        Bounds::new(
            Bounds::WIDEST.lower + (data & BOUND) as i32,
            Bounds::WIDEST.upper - (data >> 7 & BOUND) as i32,
        )
    }

    /// Stores `bounds`, whose proof took `nodes`.
    #[inline(always)]
    pub fn put(&self, bounds: Bounds, nodes: u64) {
        let [kept, latest] = self.buckets;
        let old = kept.entries();
        let old_effort = match (old[0] | old[1]) >> WORD_BITS {
            0 => old[1] >> EFFORT_SHIFT & 31,
            _ => 0,
        };
        let effort = u64::from((nodes | 1).ilog2()).min(31);
        let entry = |effort: u64| {
            let data = effort << EFFORT_SHIFT
                | ((Bounds::WIDEST.upper - bounds.upper) as u64) << 7
                | (bounds.lower - Bounds::WIDEST.lower) as u64;
            [self.name[0], self.name[1] << DATA_BITS | data]
        };
        if self.is_ours(old) {
            kept.set_entries(entry(effort.max(old_effort)));
        } else if effort >= old_effort {
            latest.set_entries(old);
            kept.set_entries(entry(effort));
        } else {
            latest.set_entries(entry(effort));
        }
    }

    #[inline(always)]
    fn is_ours(&self, [first, second]: [u64; 2]) -> bool {
        first == self.name[0] && second >> DATA_BITS == self.name[1]
    }
}
