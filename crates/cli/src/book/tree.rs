//! Lists the positions that a book covers.

use std::{collections::HashSet, io};

use c4_engine::{Book, Column, Position, Rules, Score};

/// A deeper tree has tens of millions of positions, which would take minutes just to list.
const DEEPEST: usize = 12;

/// A tree holds every unfinished position from a root down to some number of discs. It keeps one
/// position of each mirror pair.
pub struct Tree {
    /// There is a level for each number of discs. Within a level, related positions are adjacent
    /// and central openings come first.
    levels: Vec<Vec<Position>>,
}

impl Tree {
    pub fn new(root: Position, discs: usize) -> io::Result<Self> {
        let played = root.disc_count();
        if root.rules() != Rules::CLASSIC {
            return Err(io::Error::other("A book holds only the classic game."));
        } else if root.winner().is_some() {
            return Err(io::Error::other(
                "The game is over after the moves of --from.",
            ));
        } else if discs < played {
            return Err(io::Error::other(format!(
                "--discs must be at least the {played} of --from."
            )));
        } else if discs > played + DEEPEST {
            return Err(io::Error::other(format!(
                "There are too many positions of {discs} discs. Please use --discs {} or fewer.",
                played + DEEPEST
            )));
        }
        let mut levels = vec![vec![root]];
        for depth in 0..discs - played {
            levels.push(next_level(&levels[depth]));
        }
        Ok(Self { levels })
    }

    pub fn levels(&self) -> &[Vec<Position>] {
        &self.levels
    }

    pub fn leaves(&self) -> &[Position] {
        self.levels.last().map_or(&[], Vec::as_slice)
    }

    /// Returns the positions that `book` has beyond the leaves, level by level.
    pub fn deeper_levels(&self, book: &Book) -> Vec<Vec<Position>> {
        let next = |level: &[Position]| {
            let mut next = next_level(level);
            next.retain(|&position| book.get(position).is_some());
            (!next.is_empty()).then_some(next)
        };
        std::iter::successors(next(self.leaves()), |level| next(level)).collect()
    }

    /// Adds to `book` every position of the tree whose columns' scores are all known.
    pub fn minimax(&self, book: &mut Book) {
        for level in self.levels.iter().rev().skip(1) {
            let best = |&position| {
                Some((
                    position,
                    column_scores(book, position)
                        .collect::<Option<Vec<_>>>()?
                        .into_iter()
                        .max()?,
                ))
            };
            let scores: Vec<_> = level.iter().filter_map(best).collect();
            book.extend(scores);
        }
    }
}

/// Returns the position after each legal move, from the centre column outwards.
pub fn children(position: Position) -> impl Iterator<Item = Position> {
    let columns = [3, 2, 4, 1, 5, 0, 6].into_iter();
    columns.filter_map(move |index| position.after(Column::ALL[index]))
}

/// Returns the score of each legal move. A score is `None` unless the move wins at once or `book`
/// has the position after it.
pub fn column_scores(book: &Book, position: Position) -> impl Iterator<Item = Option<Score>> {
    children(position).map(|child| match child.winner() {
        Some(_) => Some(Score::of_win(Rules::CLASSIC, child.disc_count())),
        None => book.get(child).map(|score| -score),
    })
}

fn next_level(level: &[Position]) -> Vec<Position> {
    let mut seen = HashSet::new();
    let children = level.iter().flat_map(|&position| children(position));
    let unfinished = children.filter(|child| child.winner().is_none());
    let new = unfinished.filter(|child| !seen.contains(&child.mirrored()) && seen.insert(*child));
    new.collect()
}
