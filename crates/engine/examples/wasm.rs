//! Exports the solver and its book as a bare WASM module, for `cargo xtask bench solver` to time.
//!
//! The exported names are unique in the module, which is what makes `no_mangle` safe.

use std::cell::RefCell;

use c4_engine::{Book, Column, Game, Limits, Score, Solver};

struct Session {
    solver: Solver,
    game: Game,
    scores: Vec<Option<Score>>,
}

thread_local!(static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) });

fn in_session<T>(act: impl FnOnce(&mut Session) -> Option<T>) -> Option<T> {
    SESSION.with_borrow_mut(|session| act(session.as_mut()?))
}

/// Makes the solver, and says whether that worked.
#[unsafe(no_mangle)]
pub extern "C" fn c4_start(table_bytes: usize) -> bool {
    let (Ok(solver), Ok(book)) = (
        Solver::new(table_bytes),
        Book::from_bytes(Book::shipped_bytes()),
    ) else {
        return false;
    };
    SESSION.set(Some(Session {
        solver: solver.with_book(book),
        game: Game::new(),
        scores: Vec::new(),
    }));
    true
}

/// Drops a disc in the column with this number, and says whether the rules allowed it.
#[unsafe(no_mangle)]
pub extern "C" fn c4_play(number: i32) -> bool {
    in_session(|session| {
        session
            .game
            .play(Column::from_number(number.into()).ok()?)
            .ok()
    })
    .is_some()
}

/// Scores every column, and clears the board.
#[unsafe(no_mangle)]
pub extern "C" fn c4_solve() -> bool {
    let solved = in_session(|session| {
        let position = std::mem::take(&mut session.game).position();
        session.scores = session.solver.column_scores(position, Limits::NONE).ok()?;
        Some(())
    });
    solved.is_some()
}

/// Returns the score of the column at `index`, or NaN if the column is full.
#[unsafe(no_mangle)]
pub extern "C" fn c4_score(index: usize) -> f64 {
    in_session(|session| *session.scores.get(index)?).map_or(f64::NAN, |score| score.value().into())
}

/// Returns how many nodes have been searched in all.
#[unsafe(no_mangle)]
pub extern "C" fn c4_nodes() -> f64 {
    in_session(|session| Some(session.solver.nodes())).unwrap_or(0) as f64
}
