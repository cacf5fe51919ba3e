//! Says a plan in a sentence, where one will do.

use c4_engine::{Cell, Column, Position};

use crate::{
    Plan,
    board::{cells, column_of, columns_with, is_single},
    numbers::Numbers,
    proof::{Prover, Start},
};

pub const MOST_EXCEPTIONS: u32 = 3;

/// A gist is what follows "Win if you can. Block if you must."
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gist {
    /// Nothing more is needed.
    OnlyFours,
    /// "Otherwise play in column N."
    KeepTo(Column),
    /// "Otherwise answer in the same column."
    Answer {
        /// "But take CELLS as soon as you can." There are at most three, and no two of them are
        /// ever on offer at once.
        except: Vec<Cell>,
    },
    /// "Otherwise take the lowest number that is on exactly one playable cell."
    Numbers,
}

impl Plan {
    /// Returns a sentence only if it wins from `position` against every defence, and by the very
    /// moves that the numbers give, so that a player may follow either.
    ///
    /// A position does not say which disc came last. So on the owner's turn, the cell to take now
    /// is among the exceptions of [`Gist::Answer`].
    pub fn gist(&self, position: Position) -> Gist {
        let gist = |start| of(&self.numbers, start, &mut Prover::new());
        self.start(position).map_or(Gist::Numbers, gist)
    }
}

pub fn of(numbers: &Numbers, start: Start, prover: &mut Prover) -> Gist {
    let (mut taken, mut except) = (0, 0);
    let holds = prover.wins(start, |playable, last| {
        let cell = numbers.pick(playable);
        taken |= cell;
        except |= cell & !(last << 1);
        cell
    });
    let is_said_by_answering = |playable, last| {
        let cell = answer(except, playable, last);
        cell & numbers.pick(playable)
    };
    match column_of(taken) {
        _ if !holds => Gist::Numbers,
        None => Gist::OnlyFours,
        Some(column) if columns_with(taken).count_ones() == 6 => Gist::KeepTo(column),
        _ if except.count_ones() <= MOST_EXCEPTIONS && prover.wins(start, is_said_by_answering) => {
            let except = cells(except).collect();
            Gist::Answer { except }
        }
        _ => Gist::Numbers,
    }
}

/// Applies the sentence of [`Gist::Answer`], which gives no move if two exceptions are playable.
pub fn answer(except: u64, playable: u64, last: u64) -> u64 {
    match except & playable {
        0 => last << 1 & playable,
        cell if is_single(cell) => cell,
        _ => 0,
    }
}
