//! The coach, asked one question at a time and waited for.

use std::{io, sync::atomic::AtomicBool};

use c4_coach::{Answer, Level, Mind, Question, Review};
use c4_engine::{Book, Column, Game, Refusal};

const TABLE_BYTES: usize = 32 << 20;

pub struct Computer(Mind);

impl Computer {
    pub fn new() -> io::Result<Self> {
        let book = Book::from_bytes(Book::shipped_bytes()).map_err(io::Error::other)?;
        let mind = Mind::new(TABLE_BYTES, book).map_err(io::Error::other)?;
        Ok(Self(mind))
    }

    pub fn choose(&mut self, game: &Game, level: Level, seed: u64) -> Result<Column, Refusal> {
        let game = game.clone();
        match self.ask(&Question::Move { game, level, seed }) {
            Some(Answer::Move(column)) => Ok(column),
            _ => Err(Refusal::GameOver),
        }
    }

    pub fn review(&mut self, game: &Game) -> io::Result<Review> {
        match self.ask(&Question::Review(game.clone())) {
            Some(Answer::Review(review)) => Ok(review),
            _ => Err(io::Error::other("The review did not finish.")),
        }
    }

    /// The last answer that says anything.
    fn ask(&mut self, question: &Question) -> Option<Answer> {
        let mut last = None;
        let mut keep = |answer| {
            if answer != Answer::Done {
                last = Some(answer);
            }
        };
        self.0.answer(question, &AtomicBool::new(false), &mut keep);
        last
    }
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0)
}
