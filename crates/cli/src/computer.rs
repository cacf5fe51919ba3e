//! Wraps the coach in blocking calls that ask one question at a time.

use std::{io, sync::atomic::AtomicBool};

use c4_coach::{Answer, Hint, Level, Mind, Mistake, Question, Reason, Review, Worth};
use c4_engine::{Book, Game, Move, Refusal};
use c4_plans::Plan;

const TABLE_BYTES: usize = 32 << 20;

pub struct Computer(Mind);

impl Computer {
    pub fn new() -> io::Result<Self> {
        let book = Book::from_bytes(Book::shipped_bytes()).map_err(io::Error::other)?;
        let mind = Mind::new(TABLE_BYTES, book).map_err(io::Error::other)?;
        Ok(Self(mind))
    }

    pub fn choose(&mut self, game: &Game, level: Level, seed: u64) -> Result<Move, Refusal> {
        let game = game.clone();
        match self.ask(&Question::Move { game, level, seed })[..] {
            [Answer::Move(next), ..] => Ok(next),
            _ => Err(Refusal::GameOver),
        }
    }

    /// Reviews `game`, and returns its mistakes in the order in which they were played.
    pub fn review(&mut self, game: &Game) -> io::Result<(Review, Vec<Mistake>)> {
        let (mut review, mut mistakes) = (None, Vec::new());
        for answer in self.ask(&Question::Mistakes(game.clone())) {
            match answer {
                Answer::Review(found) => review = Some(found),
                Answer::Mistake(mistake) => mistakes.push(mistake),
                _ => {}
            }
        }
        mistakes.sort_by_key(|mistake| mistake.index);
        let review = review.ok_or_else(|| io::Error::other("The review did not finish."))?;
        Ok((review, mistakes))
    }

    /// Returns the best move, its reason if one is proved, and its worth for the mover. Returns
    /// `None` once the game is over.
    pub fn hint(&mut self, game: &Game) -> Option<(Hint, Option<Reason>, Worth)> {
        let (mut worths, mut reason) = (Vec::new(), None);
        for answer in self.ask(&Question::Hint(game.clone())) {
            match answer {
                Answer::Scores(found) => worths = found,
                Answer::Reason(found) => reason = Some(found),
                _ => {}
            }
        }
        let best = worths.iter().map(|&(_, worth)| worth).max()?;
        Some((Hint::new(game, &worths)?, reason, best))
    }

    pub fn plan(&mut self, game: &Game) -> Option<Plan> {
        match self.ask(&Question::Plan(game.clone())).first()? {
            Answer::Plan(plan) => Some(plan.clone()),
            _ => None,
        }
    }

    fn ask(&mut self, question: &Question) -> Vec<Answer> {
        let mut answers = Vec::new();
        let mut keep = |answer| answers.push(answer);
        self.0.answer(question, &AtomicBool::new(false), &mut keep);
        answers
    }
}

/// Returns a seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0)
}
