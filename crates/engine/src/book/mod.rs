//! The opening book holds the precomputed scores of early positions.

mod format;
mod rank;

use std::{fmt, sync::Arc};

pub use format::BookError;

use crate::{Position, Rules, Score, packed::Packed};

/// An entry holds its score plus this number, so that the lowest classic score is stored as 0.
const BEST: i8 = Score::best(Rules::CLASSIC).value();

/// An entry packs a position's score into the low six bits, and its rank into the bits above.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u64);

impl Entry {
    /// Returns `None` if no classic game has the score.
    fn new(rank: u64, score: i8) -> Option<Self> {
        (score.abs() <= BEST).then(|| Self(rank << 6 | (score + BEST) as u64))
    }

    fn rank(self) -> u64 {
        self.0 >> 6
    }

    fn code(self) -> u8 {
        self.0 as u8 & 0x3f
    }

    fn score(self) -> Score {
        Score::clamped(i32::from(self.code() as i8 - BEST), Rules::CLASSIC)
    }
}

/// Exact scores for a set of positions and their mirror images. A clone shares the entries.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Book {
    /// The entries are sorted by rank, for binary search.
    entries: Arc<[Entry]>,
    depth: usize,
}

impl Book {
    /// A position in a book has at most this many discs.
    pub const MAX_DISCS: usize = rank::MAX_DISCS;

    /// Returns the bytes of the project's own book. They are linked only into a program that calls
    /// this function.
    #[inline]
    pub fn shipped_bytes() -> &'static [u8] {
        include_bytes!("../../opening.book")
    }

    /// Reads what [`Book::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        format::decode(bytes).map(Self::new)
    }

    /// Returns the book in its stored format.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::encode(&self.entries)
    }

    /// Returns the score of `position`, if the book has it.
    pub fn get(&self, position: Position) -> Option<Score> {
        self.get_packed(Packed::of(position)?)
    }

    pub(crate) fn get_packed(&self, position: Packed) -> Option<Score> {
        if position.disc_count() > self.depth {
            return None;
        }
        let rank = rank::of(position)?;
        let index = self
            .entries
            .binary_search_by_key(&rank, |entry| entry.rank());
        Some(self.entries[index.ok()?].score())
    }

    /// Returns how many positions the book has. Mirror images count as one.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Returns whether the book has no positions.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Returns the most discs that any position in the book has.
    pub const fn depth(&self) -> usize {
        self.depth
    }

    fn new(entries: Vec<Entry>) -> Self {
        let last = entries.last().map_or(0, |entry| entry.rank());
        let depth = (1..=Self::MAX_DISCS)
            .take_while(|&discs| rank::first(discs) <= last)
            .count();
        Self {
            entries: entries.into(),
            depth,
        }
    }
}

/// Adds the classic positions that the book lacks, except any with over [`Book::MAX_DISCS`] discs.
impl Extend<(Position, Score)> for Book {
    fn extend<I: IntoIterator<Item = (Position, Score)>>(&mut self, scores: I) {
        let entry = |(position, score): (_, Score)| {
            Entry::new(rank::of(Packed::of(position)?)?, score.value())
        };
        let mut entries = self.entries.to_vec();
        entries.extend(scores.into_iter().filter_map(entry));
        entries.sort_by_key(|entry| entry.rank());
        entries.dedup_by_key(|entry| entry.rank());
        *self = Self::new(entries);
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book of {} positions", self.len())
    }
}
