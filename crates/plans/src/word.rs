//! Writes a plan as one word, and reads it back.
//!
//! The word is the owner, a colon, and the cells of each number from 1 upwards, with a comma
//! between two numbers: `red:a3c1,b2`.

use std::{fmt, str::FromStr};

use c4_engine::Player;

use crate::{
    Plan,
    board::{GRID, bit, cells},
    numbers::Numbers,
};

/// A word is not a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a plan.")]
pub struct BadPlan;

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.owner.lowercase())?;
        let mut reached = 1;
        for (cell, number) in self.numbers() {
            write!(f, "{}{cell}", ",".repeat((number - reached).into()))?;
            reached = number;
        }
        Ok(())
    }
}

impl FromStr for Plan {
    type Err = BadPlan;

    fn from_str(word: &str) -> Result<Self, BadPlan> {
        let (colour, groups) = word.split_once(':').ok_or(BadPlan)?;
        let owner = Player::ALL.into_iter().find(|it| it.lowercase() == colour);
        let mut numbers = Numbers::default();
        for (index, group) in groups.split(',').enumerate() {
            for name in group.as_bytes().chunks(2) {
                let cell = cells(GRID.cells & !numbers.cells()).find(|cell| {
                    name == [
                        b'a' + cell.column.index() as u8,
                        b'1' + cell.row.level() as u8,
                    ]
                });
                *numbers.0.get_mut(index).ok_or(BadPlan)? |= bit(cell.ok_or(BadPlan)?);
            }
        }
        owner.map(|owner| Self { owner, numbers }).ok_or(BadPlan)
    }
}
