//! The scores of early positions, worked out beforehand.

mod format;
mod rank;

use std::{fmt, sync::Arc};

pub use format::BookError;

use crate::{Position, Score};

/// A position's rank, over six bits of score.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u64);

impl Entry {
    fn new(rank: u64, score: Score) -> Self {
        Self(rank << 6 | (score.value() - Score::MIN.value()) as u64)
    }

    fn rank(self) -> u64 {
        self.0 >> 6
    }

    fn code(self) -> u8 {
        self.0 as u8 & 0x3f
    }

    fn score(self) -> Score {
        Score::clamped(i32::from(self.code()) + i32::from(Score::MIN.value()))
    }
}

/// Exact scores for a set of positions and their mirror images. A clone shares the entries.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Book {
    /// In order of rank.
    entries: Arc<[Entry]>,
    depth: usize,
}

impl Book {
    /// The most discs that a position in a book can have.
    pub const MAX_DISCS: usize = rank::MAX_DISCS;

    /// The project's own book, as bytes. Only a program that calls this holds them.
    #[inline]
    pub fn shipped_bytes() -> &'static [u8] {
        include_bytes!("../../opening.book")
    }

    /// Reads what [`Book::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        format::decode(bytes).map(Self::new)
    }

    /// The book in its stored format.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::encode(&self.entries)
    }

    /// The score of `position`, if the book has it.
    pub fn get(&self, position: Position) -> Option<Score> {
        if position.disc_count() > self.depth {
            return None;
        }
        let rank = rank::of(position)?;
        let index = self
            .entries
            .binary_search_by_key(&rank, |entry| entry.rank());
        Some(self.entries[index.ok()?].score())
    }

    /// How many positions it has. Mirror images count as one.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has no position.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The most discs that any of its positions has.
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

/// Adds the positions that it lacks, but none of over [`Book::MAX_DISCS`] discs.
impl Extend<(Position, Score)> for Book {
    fn extend<I: IntoIterator<Item = (Position, Score)>>(&mut self, scores: I) {
        let entry = |(position, score)| Some(Entry::new(rank::of(position)?, score));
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
