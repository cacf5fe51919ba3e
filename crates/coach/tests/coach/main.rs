//! These tests use the coach's public API, and check it against the solver's full answers.

mod hints;
mod levels;
mod messages;
mod other_games;
mod puzzles;
mod questions;
mod reasons;
mod referee;
mod reviews;

use std::sync::atomic::AtomicBool;

use c4_coach::{Answer, Level, Mind, Question, Worth};
use c4_engine::{Book, Column, Game, Limits, Move, Position, Score, Solver};
use fastrand::Rng;
use referee::ask;

const TABLE_BYTES: usize = 4 << 20;

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn mind() -> Mind {
    Mind::new(TABLE_BYTES, Book::default()).unwrap()
}

fn mind_with_book() -> Mind {
    Mind::new(32 << 20, Book::from_bytes(Book::shipped_bytes()).unwrap()).unwrap()
}

fn solver() -> Solver {
    Solver::new(TABLE_BYTES).unwrap()
}

fn choice(mind: &mut Mind, game: &Game, level: Level, seed: u64) -> Column {
    let game = game.clone();
    match ask(mind, &Question::Move { game, level, seed })[..] {
        [Answer::Move(Move::Drop(column)), Answer::Done] => column,
        ref other => panic!("a move was answered with {other:?}"),
    }
}

fn column_scores(solver: &mut Solver, position: Position) -> Vec<Option<Score>> {
    solver.column_scores(position, Limits::NONE).unwrap()
}

fn move_worths(solver: &mut Solver, game: &Game) -> Vec<(Move, Worth)> {
    let scores = column_scores(solver, game.position()).into_iter().flatten();
    let worths = scores.map(|score| Worth::of(score, game.position()));
    game.legal_moves().zip(worths).collect()
}

fn moves_to_end(game: &Game, score: Score) -> u8 {
    Worth::of(score, game.position()).moves_to_end()
}

fn winning_columns(position: Position) -> Vec<Column> {
    let wins = |&column: &Column| {
        position
            .after(column)
            .is_some_and(|it| it.winner().is_some())
    };
    Column::ALL.into_iter().filter(wins).collect()
}

/// Returns unfinished games of 18 to 37 discs, in which no move has allowed a win at once.
fn late_games(count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(5);
    (0..count).map(move |index| {
        let mut game = Game::new();
        while game.discs().len() < 18 + index % 20 {
            let mut columns = Column::ALL.to_vec();
            columns.retain(|&column| {
                let child = game.position().after(column);
                child.is_some_and(|child| winning_columns(child).is_empty())
            });
            match rng.choice(columns) {
                Some(column) => drop(game.play(column).unwrap()),
                None => game = Game::new(),
            }
        }
        game
    })
}
