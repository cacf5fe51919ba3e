//! Decides whether a position makes a puzzle, and rates how hard it is.

use c4_coach::{Advice, Hint, Worth};
use c4_engine::{Column, Game, Limits, Position, Score, Solver};

/// A position that takes more nodes than this to prove is skipped, which keeps the search and its
/// test quick.
const NODES: Limits<'_> = Limits::nodes(20_000);

/// These three weights say how hard a move is to find. A forced block is obvious, and a player
/// looks at threatening moves before quiet moves.
const BLOCK: u32 = 1;
const THREAT: u32 = 2;
const QUIET_MOVE: u32 = 4;

pub struct Proved {
    pub start: Game,
    /// This game has the moves of `start`, followed by the solution.
    pub finished: Game,
    /// The difficulty is the sum of the weights of the winner's moves, except the last move.
    pub difficulty: u32,
}

/// Returns the highest difficulty that a win in `win_in` moves can have.
pub fn most_difficulty(win_in: u8) -> u32 {
    QUIET_MOVE * u32::from(win_in.saturating_sub(1))
}

/// Returns the puzzle that begins at `start`, if the position makes one. The player to move must
/// have a win.
pub fn prove(start: &Game, solver: &mut Solver) -> Option<Proved> {
    if !has_one_way(start.position(), solver)? {
        return None;
    }
    let (mut game, mut difficulty) = (start.clone(), 0);
    let mut hint = best(&game, solver)?;
    // There is nothing to find when the first move is forced.
    if hint.advice == Advice::MustBlock || open_columns(start.position()) < 3 {
        return None;
    }
    while !game.play(hint.best).ok()?.status.is_over() {
        let defence = best(&game, solver)?;
        difficulty += match (hint.advice, defence.advice) {
            (Advice::MustBlock, _) => BLOCK,
            (_, Advice::MustBlock) => THREAT,
            _ => QUIET_MOVE,
        };
        game.play(defence.best).ok()?;
        hint = best(&game, solver)?;
    }
    Some(Proved {
        start: start.clone(),
        finished: game,
        difficulty,
    })
}

fn best(game: &Game, solver: &mut Solver) -> Option<Hint> {
    let scores = solver.column_scores(game.position(), NODES).ok()?;
    let worths = scores
        .into_iter()
        .flatten()
        .map(|it| Worth::of(it, game.position()));
    Hint::new(game, &Vec::from_iter(game.legal_moves().zip(worths)))
}

fn open_columns(position: Position) -> usize {
    let columns = Column::ALL.into_iter();
    columns.filter_map(|column| position.after(column)).count()
}

/// Returns whether exactly one move wins soonest, here and after each best defence. Only the final
/// move of a longer solution may have an equal, as it does after a double threat.
fn has_one_way(position: Position, solver: &mut Solver) -> Option<bool> {
    let [after] = after_best_moves(position, solver)?[..] else {
        return Some(false);
    };
    for defended in after_best_moves(after, solver)? {
        let is_last = solver.score(defended, NODES).ok()?.discs_to_end(defended) == 1;
        if !is_last && !has_one_way(defended, solver)? {
            return Some(false);
        }
    }
    Some(true)
}

fn after_best_moves(position: Position, solver: &mut Solver) -> Option<Vec<Position>> {
    let scores = solver.column_scores(position, NODES).ok()?;
    let top: Option<Score> = *scores.iter().max()?;
    let columns = Column::ALL.into_iter();
    let best = columns.filter(|column| scores[column.index()] == top);
    Some(best.filter_map(|column| position.after(column)).collect())
}
