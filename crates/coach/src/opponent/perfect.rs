//! Chooses moves that the solver has proved to be good.

use c4_engine::{Column, Outcome, Position};

use super::natural_moves;
use crate::oracle::{Cancelled, Oracle};

/// Returns the first column of `liked` that gives away neither a win nor a draw.
pub fn first_sound(
    position: Position,
    liked: &[Column],
    oracle: &mut Oracle<'_>,
) -> Result<Option<Column>, Cancelled> {
    let outcome = oracle.outcome(position)?;
    Ok(liked
        .get(mistakes(position, outcome, liked, oracle)?)
        .copied())
}

/// Returns the quickest win. Without a win, it returns the move with the best score that is hardest
/// to answer.
pub fn choose(
    position: Position,
    liked: &[Column],
    oracle: &mut Oracle<'_>,
) -> Result<Option<Column>, Cancelled> {
    let score = oracle.score(position)?;
    if score.outcome() == Outcome::Win {
        return oracle.first_best(position, score, liked);
    }
    let mut best = Vec::new();
    for &column in liked {
        if oracle.keeps_score(position, score, column)? {
            best.extend(position.after(column).map(|child| (column, child)));
        }
    }
    if let [(only, _)] = best[..] {
        return Ok(Some(only));
    }
    let mut hardest = None;
    for (column, child) in best {
        let pitfalls = mistakes(child, (-score).outcome(), &natural_moves(child), oracle)?;
        if hardest.is_none_or(|(_, most)| pitfalls > most) {
            hardest = Some((column, pitfalls));
        }
    }
    Ok(hardest.map(|(column, _)| column))
}

/// Counts the `columns` that give `outcome` away before the first that keeps it. Some column must
/// keep the outcome, so the last is not searched.
fn mistakes(
    position: Position,
    outcome: Outcome,
    columns: &[Column],
    oracle: &mut Oracle<'_>,
) -> Result<usize, Cancelled> {
    let mut count = 0;
    while count + 1 < columns.len() && !oracle.keeps_outcome(position, outcome, columns[count])? {
        count += 1;
    }
    Ok(count)
}
