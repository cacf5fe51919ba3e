//! Times a hint, which scores all seven columns with the book, one thread and the Web Worker's
//! table size.

use anyhow::{Result, ensure};
use c4_engine::{Book, Column, Game, Position};
use fastrand::Rng;

use super::program::SolverProgram;
use crate::project;

const TABLE_MB: &str = "32";
const WASM: &str = "wasm32-unknown-unknown";
/// A finished book has every position of up to this many discs.
const BOOK_DISCS: usize = 8;

pub fn natively(count: usize) -> Result<()> {
    measure(&native(), &positions(count)?).map(drop)
}

pub fn in_wasm(count: usize) -> Result<()> {
    let example = [
        "--package",
        "c4-engine",
        "--example",
        "wasm",
        "--target",
        WASM,
    ];
    project::run(
        project::cargo()
            .args(["build", "--quiet", "--release"])
            .args(example),
    )?;
    let wasm = SolverProgram {
        name: "WASM".into(),
        program: "node".into(),
        arguments: vec![
            project::root().join("web/tools/solver-wasm.js").into(),
            project::target()
                .join(WASM)
                .join("release/examples/wasm.wasm")
                .into(),
            TABLE_MB.into(),
        ],
    };
    let positions = positions(count)?;
    let (native, wasm) = (measure(&native(), &positions)?, measure(&wasm, &positions)?);
    ensure!(native.0 == wasm.0, "WASM and native gave different scores");
    println!(
        "WASM takes {:.2} times the processor time of native.",
        wasm.1 / native.1
    );
    Ok(())
}

fn native() -> SolverProgram {
    SolverProgram::c4(
        "native",
        &["--columns", "--threads", "1", "--table", TABLE_MB],
    )
}

/// Prints a solver's timings, and returns its answers and its CPU seconds.
fn measure(program: &SolverProgram, positions: &[String]) -> Result<(Vec<String>, f64)> {
    let (mut answers, stats) = program.ask_in_turn(positions)?;
    let lines = answers.iter().map(|(line, _)| line.clone()).collect();
    answers.sort_by_key(|&(_, wait)| wait);
    let count = answers.len();
    let wait = |index: usize| answers[index].1.as_secs_f64() * 1000.0;
    println!(
        "{}: mean {:.1} ms ({:.1} ms of processor time, {:.0} nodes), \
         99 in 100 within {:.0} ms, worst {:.0} ms ({})",
        program.name,
        (0..count).map(wait).sum::<f64>() / count as f64,
        stats.work() * 1000.0 / count as f64,
        stats.nodes / count as f64,
        wait((count * 99).div_ceil(100) - 1),
        wait(count - 1),
        answers[count - 1].0,
    );
    Ok((lines, stats.work()))
}

/// Returns seeded positions of 0 to 41 discs in turn, without those that an unfinished book does
/// not cover yet.
fn positions(count: usize) -> Result<Vec<String>> {
    let book = Book::from_bytes(Book::shipped_bytes())?;
    let is_known = |child: Position| child.winner().is_some() || book.get(child).is_some();
    let is_covered =
        |game: &Game| game.discs().len() >= BOOK_DISCS || children(game.position()).all(is_known);
    let mut rng = Rng::with_seed(4);
    let games = (0..count).map(|index| random_game(&mut rng, index % 42));
    let moves = |game: Game| {
        if game.discs().is_empty() {
            "-".into()
        } else {
            game.to_string()
        }
    };
    let positions: Vec<_> = games.filter(is_covered).map(moves).collect();
    ensure!(!positions.is_empty(), "--positions is too few");
    println!("\nAll columns of {} positions", positions.len());
    if positions.len() < count {
        println!(
            "The book is unfinished: {} more, of under {BOOK_DISCS} discs, are left out.",
            count - positions.len()
        );
    }
    Ok(positions)
}

/// Plays a random game in which no move allows a win at once, which makes it harder to solve than a
/// purely random one.
fn random_game(rng: &mut Rng, discs: usize) -> Game {
    let mut game = Game::new();
    while game.discs().len() < discs {
        let is_safe = |child: Position| children(child).all(|reply| reply.winner().is_none());
        let mut columns = Column::ALL.to_vec();
        columns.retain(|&column| game.position().after(column).is_some_and(is_safe));
        if rng
            .choice(columns)
            .is_none_or(|column| game.play(column).is_err())
        {
            game = Game::new();
        }
    }
    game
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    Column::ALL
        .into_iter()
        .filter_map(move |column| position.after(column))
}
