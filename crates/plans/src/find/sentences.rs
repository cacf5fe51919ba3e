//! Tries every sentence of a [`Gist`], simplest first, and turns one that wins into numbers.

use crate::{
    Gist,
    board::{columns_with, each},
    gist::{self, MOST_EXCEPTIONS},
    numbers::Numbers,
    proof::{Prover, Start, ThirdRule},
};

pub fn find(start: Start, prover: &mut Prover) -> Option<Numbers> {
    let columns = each(start.board.playable()).map(columns_with);
    let keeping_to = |column: u64| cells_taken(start, prover, |playable, _| playable & column);
    let fewest = columns
        .filter_map(keeping_to)
        .min_by_key(|it| it.count_ones());
    let numbers = fewest.map(|cells| Numbers::default().with(cells, 0));
    let empty = start.board.empty_cells();
    numbers.or_else(|| (0..=MOST_EXCEPTIONS).find_map(|more| answer(start, prover, 0, empty, more)))
}

/// Tries answering in the same column, with `except` and every choice of `more` cells from `spare`.
fn answer(
    start: Start,
    prover: &mut Prover,
    except: u64,
    spare: u64,
    more: u32,
) -> Option<Numbers> {
    if more > 0 {
        return each(spare)
            .find_map(|cell| answer(start, prover, except | cell, spare & (cell - 1), more - 1));
    }
    let taken = cells_taken(start, prover, |playable, last| {
        gist::answer(except, playable, last)
    })?;
    let numbers = Numbers::default().with(taken, 1).with(except, 0);
    (gist::of(&numbers, start, prover) != Gist::Numbers).then_some(numbers)
}

/// Returns every cell that `rule` ever takes, if it wins.
fn cells_taken(start: Start, prover: &mut Prover, mut rule: impl ThirdRule) -> Option<u64> {
    let mut taken = 0;
    let wins = prover.wins(start, |playable, last| {
        let cell = rule(playable, last);
        taken |= cell;
        cell
    });
    wins.then_some(taken)
}
