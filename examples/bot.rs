//! A perfect player that uses only the engine plays against itself: `cargo run --example bot --
//! 4453`.

use std::{env, error::Error};

use c4_engine::{Book, Column, Game, Limits, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game: Game = env::args().nth(1).unwrap_or_default().parse()?;
    let mut solver = Solver::new(64 << 20)?.with_book(Book::from_bytes(Book::shipped_bytes())?);
    while !game.status().is_over() {
        let scores = solver.column_scores(game.position(), Limits::NONE)?;
        // A full column's score is `None`, which sorts below every `Some`.
        let best = Column::ALL
            .into_iter()
            .max_by_key(|column| scores[column.index()]);
        game.play(best.ok_or("there are no columns")?)?;
    }
    println!("{} after {game}", game.status());
    Ok(())
}
