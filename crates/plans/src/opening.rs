//! The opening gives Red's moves against every reply that holds out longest, until a plan takes
//! over. The `opening` example computes it.

use std::sync::LazyLock;

use c4_engine::{Column, Game, Position};

use crate::{
    Plan,
    stored::{self, Row},
};

pub(crate) static ROWS: LazyLock<Vec<Row>> =
    LazyLock::new(|| stored::read(include_str!("../data/opening.txt")));

/// A guide tells Red what to do in a position of the opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guide {
    /// Red has a move to remember.
    Move {
        /// Red plays in this column.
        column: Column,
        /// The move belongs to this line.
        line: Line,
    },
    /// This plan wins from here to the end. The stored opening stops here, so the caller must keep
    /// the plan for the later moves.
    Plan(Plan),
}

/// A line is a named part of the opening, together with its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    key: &'static str,
    moves: &'static str,
}

impl Line {
    /// Every game starts with `middle`, in which Red takes the middle column three times. Yellow's
    /// third disc then picks one of the other four.
    pub const ALL: [Self; 5] = [
        Self::new("middle", "44444"),
        Self::new("edge", "444441"),
        Self::new("gap", "444442"),
        Self::new("beside", "444443"),
        Self::new("top", "444444"),
    ];

    const fn new(key: &'static str, moves: &'static str) -> Self {
        Self { key, moves }
    }

    /// Returns a lowercase name that the line keeps in every language.
    pub const fn key(self) -> &'static str {
        self.key
    }

    /// Returns the game up to the disc that sets the line apart.
    pub fn first_moves(self) -> Game {
        self.moves.parse().unwrap_or_default()
    }
}

/// Returns what Red does in `position`, if the opening has it or its mirror image.
pub fn guide(position: Position) -> Option<Guide> {
    let row = stored::row_of(&ROWS, position)?;
    let Ok(number) = row.advice.parse::<i64>() else {
        return row.plan_for(position).map(Guide::Plan);
    };
    let is_mirrored = row.position != position;
    Some(Guide::Move {
        column: Column::from_number(if is_mirrored { 8 - number } else { number }).ok()?,
        line: Line::ALL.into_iter().find(|line| line.key == row.label)?,
    })
}

/// Returns in how many positions the opening gives a move. Mirror images count as one.
pub fn moves_to_remember() -> usize {
    ROWS.iter().filter(|row| row.advice.len() == 1).count()
}
