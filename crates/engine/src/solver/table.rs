//! The transposition table holds what earlier searches proved. Threads share it without locks.
//!
//! An entry is one atomic word that holds its whole key, so a race can lose an entry but never
//! forge one, and no two positions are ever mistaken for each other.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{memory, node::Bounds};

const KEY_SHIFT: u32 = 15;
const EFFORT_SHIFT: u32 = 12;
const EFFORT: u64 = 0b111 << EFFORT_SHIFT;
/// Each bound is stored in six bits as its distance from `Bounds::ANY`, so that an all-zero entry
/// claims nothing.
const BOUND: u64 = 0b11_1111;

/// A bucket has two entries. The first is replaced only by a result that took at least as much
/// effort, and the second is always replaced.
#[derive(Default)]
#[repr(align(16))]
pub struct Bucket([AtomicU64; 2]);

pub struct Table {
    buckets: Box<[Bucket]>,
}

impl Table {
    /// Returns a table of about `bytes`, or `None` if there is not enough memory.
    pub fn new(bytes: usize) -> Option<Self> {
        let count = (bytes / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        let buckets = memory::filled(count)?;
        Some(Self { buckets })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    pub fn clear(&self) {
        let entries = self.buckets.iter().flat_map(|bucket| &bucket.0);
        entries.for_each(|entry| entry.store(0, Relaxed));
    }

    #[inline(always)]
    pub fn bucket(&self, key: u64) -> &Bucket {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let index = (hash * self.buckets.len() as u64) >> 32;
        // SAFETY: `hash` is under 2³², so `index` is under the length, which is at least 1.
        unsafe { self.buckets.get_unchecked(index as usize) }
    }

    /// Returns two neighbouring buckets for a 32-bit `hash`, or the last bucket twice.
    #[inline(always)]
    pub fn pair(&self, hash: u64) -> [&Bucket; 2] {
        let first = ((hash * self.buckets.len() as u64) >> 32) as usize & !1;
        [first, (first + 1).min(self.buckets.len() - 1)].map(|index| &self.buckets[index])
    }
}

impl Bucket {
    #[inline(always)]
    pub fn prefetch(&self) {
        memory::prefetch(&self.0[0]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let [first, second] = self.entries();
        let if_ours = |entry, otherwise| {
            std::hint::select_unpredictable(entry >> KEY_SHIFT == key, entry, otherwise)
        };
        let entry = if_ours(first, if_ours(second, 0));
        Bounds::new(
            Bounds::ANY.lower + (entry & BOUND) as i32,
            Bounds::ANY.upper - (entry >> 6 & BOUND) as i32,
        )
    }

    /// Stores `bounds` for `key`. `nodes` is the size of the proof, and decides which entry is
    /// replaced.
    #[inline(always)]
    pub fn put(&self, key: u64, bounds: Bounds, nodes: u64) {
        let effort = u64::from((nodes | 1).ilog2() / 2).min(7) << EFFORT_SHIFT;
        let entry = key << KEY_SHIFT
            | ((Bounds::ANY.upper - bounds.upper) as u64) << 6
            | (bounds.lower - Bounds::ANY.lower) as u64;
        let [first, _] = self.entries();
        if first >> KEY_SHIFT == key {
            self.0[0].store(entry | effort.max(first & EFFORT), Relaxed);
        } else {
            let (both, outranks) = ([first, entry | effort], effort >= first & EFFORT);
            self.0[0].store(both[usize::from(outranks)], Relaxed);
            self.0[1].store(both[usize::from(!outranks)], Relaxed);
        }
    }

    #[inline(always)]
    pub fn entries(&self) -> [u64; 2] {
        [self.0[0].load(Relaxed), self.0[1].load(Relaxed)]
    }

    #[inline(always)]
    pub fn set_entries(&self, [first, second]: [u64; 2]) {
        self.0[0].store(first, Relaxed);
        self.0[1].store(second, Relaxed);
    }
}
