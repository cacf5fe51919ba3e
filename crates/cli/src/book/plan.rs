//! Chooses which deeper positions to add to the book next.

use std::collections::HashMap;

use c4_engine::{Book, Position};

use super::tree::{Tree, children, column_scores};

/// Returns the positions whose columns are most worth adding to `book`, which must have all of
/// `tree`.
///
/// A position is costly to solve when it is early and close, and likely to come up when few
/// mistakes lead to it. A mistake is a move that gives away a win or a draw.
pub fn most_wanted(tree: &Tree, book: &Book) -> Vec<Position> {
    let deeper = tree.deeper_levels(book);
    let mut mistakes = HashMap::new();
    let mut unfinished = Vec::new();
    for &position in tree.levels().iter().chain(&deeper).flatten() {
        let Some(score) = book.get(position) else {
            continue;
        };
        let ways = [position, position.mirrored()].map(|side| mistakes.remove(&side));
        let so_far = ways.into_iter().flatten().min().unwrap_or(0);
        let mut lacks_a_column = false;
        for (child, column) in children(position).zip(column_scores(book, position)) {
            if let Some(column) = column {
                let count = so_far + usize::from(column.outcome() < score.outcome());
                let fewest = mistakes.entry(child).or_insert(count);
                *fewest = count.min(*fewest);
            } else {
                lacks_a_column = true;
            }
        }
        let (discs, margin) = (
            position.disc_count(),
            usize::from(score.value().unsigned_abs()),
        );
        if lacks_a_column && discs < Book::MAX_DISCS {
            unfinished.push((3 * so_far + 3 * discs + margin, position));
        }
    }
    let soonest = unfinished.iter().map(|&(wait, _)| wait).min();
    unfinished.retain(|&(wait, _)| Some(wait) == soonest);
    unfinished
        .into_iter()
        .map(|(_, position)| position)
        .collect()
}
