//! Defines a plan, and the three rules by which its owner plays.

use c4_engine::{Cell, Column, Player, Position, Rules};

use crate::{
    board::{Board, GRID, bit, cells, column_of},
    numbers::Numbers,
    proof::{Prover, Start},
};

/// A plan puts a number from 1 to 9 on some cells. Its owner plays by the first [`Rule`] that gives
/// a move.
///
/// Prints as one word, such as `red:a3c1,b2`, and parses from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) owner: Player,
    pub(crate) numbers: Numbers,
}

/// A rule says why a plan's owner makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The move makes four.
    Win,
    /// The move stops the opponent from making four.
    Block,
    /// The move takes the cell with this number, the lowest that is on exactly one playable cell.
    Number(u8),
}

impl Plan {
    /// Returns the player who follows the plan.
    pub const fn owner(&self) -> Player {
        self.owner
    }

    /// Returns the numbered cells, lowest number first. A cell keeps its number when play fills it.
    pub fn numbers(&self) -> impl Iterator<Item = (Cell, u8)> + use<> {
        let sets = self.numbers.0.into_iter().zip(1..);
        sets.flat_map(|(set, number)| cells(set).map(move |cell| (cell, number)))
    }

    /// Draws the position, top row first, with the numbers on its empty cells.
    pub fn diagram(&self, position: Position) -> String {
        let discs = position.to_string();
        let mut cells = position.rules().cells();
        let draw = |sign: char| {
            let cell = (sign != '\n').then(|| cells.next()).flatten();
            let numbered = self.numbers().find(|it| sign == '.' && Some(it.0) == cell);
            numbered.map_or(sign, |(_, number)| char::from(b'0' + number))
        };
        discs.chars().map(draw).collect()
    }

    /// Returns the owner's move and its rule. There is none if it is not the owner's turn, or if no
    /// rule applies.
    pub fn choose(&self, position: Position) -> Option<(Column, Rule)> {
        let board = self.start(position).filter(|it| it.is_owners_turn)?.board;
        let playable = board.playable();
        let picked = self.numbers.pick(playable);
        let numbered = self.numbers().find(|&(cell, _)| bit(cell) == picked);
        let by_four = |threats: u64, rule| Some((column_of(threats & playable)?, rule));
        by_four(board.own_threats(), Rule::Win)
            .or(by_four(board.their_threats(), Rule::Block))
            .or(numbered.map(|(cell, number)| (cell.column, Rule::Number(number))))
    }

    /// Returns whether the plan wins from `position` against every defence, whoever is to move. A
    /// classic game that the owner has already won counts.
    pub fn holds(&self, position: Position) -> bool {
        match self.start(position) {
            Some(start) => Prover::new().wins(start, |playable, _| self.numbers.pick(playable)),
            None => position.rules() == Rules::CLASSIC && position.winner() == Some(self.owner),
        }
    }

    /// Returns the plan with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let numbers = Numbers(self.numbers.0.map(|set| GRID.mirror(set)));
        Self { numbers, ..*self }
    }

    pub(crate) fn start(&self, position: Position) -> Option<Start> {
        Some(Start {
            board: Board::of(position, self.owner)?,
            is_owners_turn: position.to_move() == self.owner,
        })
    }
}
