//! Holds what the `road` and `measure` examples share: seeded games, and the tests' referee.

#[path = "../../tests/referee/mod.rs"]
mod referee;

use std::{error::Error, sync::atomic::AtomicBool};

use c4_coach::{Answer, Level, Mind, Question};
use c4_engine::{Book, Game, Position, Solver};
use c4_plans::Plan;

const TABLE_BYTES: usize = 64 << 20;
pub static NEVER: AtomicBool = AtomicBool::new(false);

pub fn solver() -> Result<Solver, Box<dyn Error>> {
    Ok(Solver::new(TABLE_BYTES)?.with_book(Book::from_bytes(Book::shipped_bytes())?))
}

pub fn mind() -> Result<Mind, Box<dyn Error>> {
    let book = Book::from_bytes(Book::shipped_bytes())?;
    Ok(Mind::new(TABLE_BYTES, book)?)
}

/// Plays a game to its end. The levels are Red's and Yellow's, counted from 1.
pub fn play(mind: &mut Mind, levels: [u64; 2], seed: u64) -> Game {
    let mut game = Game::new();
    while !game.status().is_over() {
        let level = Level::ALL[levels[game.discs().len() % 2] as usize - 1];
        let asked = game.clone();
        let question = Question::Move {
            game: asked,
            level,
            seed,
        };
        mind.answer(&question, &NEVER, &mut |answer| {
            if let Answer::Move(next) = answer {
                game.play(next).expect("the opponent's move is legal");
            }
        });
    }
    game
}

/// Returns the most moves that the plan takes to win, or `None` if the referee finds it false.
pub fn longest_win(plan: &Plan, position: Position) -> Option<u32> {
    let owner = plan.owner().to_string().as_bytes()[0];
    referee::longest_win(&plan.diagram(position), owner, &referee::by_numbers)
}
