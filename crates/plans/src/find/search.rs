//! Renumbers cells until the numbers avoid every known pitfall, and then tries to prove them. A
//! proof that fails teaches another pitfall.

use std::{
    mem,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use fastrand::Rng;

use super::{
    Effort,
    pitfalls::{Pitfalls, Walk},
};
use crate::{
    board::{GRID, columns_with, each},
    numbers::Numbers,
    proof::{Prover, Start},
};

/// More different numbers than this find no more plans.
const MOST_SETS: u8 = 6;
/// Drawing a change takes about as long as this many steps.
const STEPS_A_CHANGE: u64 = 6;

/// A size bounds the numbers that a search may return.
#[derive(Clone, Copy)]
struct Size {
    cells: u32,
    sets: u8,
}

pub struct Search<'a> {
    start: Start,
    prover: Prover,
    pitfalls: Pitfalls,
    /// Only ranges of a fixed width are drawn, so that WASM draws the same values.
    rng: Rng,
    cancel: &'a AtomicBool,
    changes: u64,
    most_steps: u64,
}

impl<'a> Search<'a> {
    pub fn new(start: Start, prover: Prover, pitfalls: Pitfalls, cancel: &'a AtomicBool) -> Self {
        Self {
            start,
            prover,
            pitfalls,
            rng: Rng::with_seed(0),
            cancel,
            changes: 0,
            most_steps: 0,
        }
    }

    /// Returns proved numbers, on as few cells as the effort finds, and then in as few sets.
    pub fn run(mut self, first: Numbers, effort: Effort) -> Option<Numbers> {
        self.rng.seed(effort.seed);
        self.most_steps = effort.to_find;
        let (cells, sets) = (u32::MAX, MOST_SETS);
        let mut best = self.mend(first, Size { cells, sets })?;

        self.most_steps = self.steps() + effort.to_simplify / 4 * 3;
        loop {
            best = self.pruned(best);
            let cells = best.count().saturating_sub(1);
            let fewer = best.without(self.any_of(best.cells()));
            match self.mend(fewer, Size { cells, sets }) {
                Some(fewer) if fewer != best => best = fewer,
                _ => break,
            }
        }

        self.most_steps = self.steps() + effort.to_simplify / 4;
        loop {
            best = best.closed_up();
            let Some(last @ 1..) = best.0.iter().rposition(|&set| set != 0) else {
                return Some(best);
            };
            let (cells, sets) = (best.count(), last as u8);
            match self.mend(best.with(best.0[last], last - 1), Size { cells, sets }) {
                Some(merged) => best = merged,
                None => return Some(best),
            }
        }
    }

    fn steps(&self) -> u64 {
        self.prover.steps + self.pitfalls.steps() + self.changes * STEPS_A_CHANGE
    }

    /// Returns whether the numbers are proved within the steps that are left.
    fn proves(&mut self, numbers: &Numbers) -> bool {
        self.prover.most_steps = self.prover.steps + self.most_steps.saturating_sub(self.steps());
        self.prover.tried_first = self.rng.u64(..);
        let wins = self.prover.wins(self.start, |cells, _| numbers.pick(cells));
        if !wins && self.steps() < self.most_steps {
            self.pitfalls.learn(&self.prover.escape);
        }
        wins
    }

    /// Removes each number that the others can do without.
    fn pruned(&mut self, mut numbers: Numbers) -> Numbers {
        let mut walk = Walk::default();
        for cell in each(numbers.cells()) {
            let fewer = numbers.without(cell);
            if self.pitfalls.walk(&fewer, 0, &mut walk) && self.proves(&fewer) {
                numbers = fewer;
            }
        }
        numbers
    }

    /// Changes the numbers until they are proved, or until the steps run out.
    fn mend(&mut self, mut numbers: Numbers, size: Size) -> Option<Numbers> {
        let (mut walk, mut trial) = (Walk::default(), Walk::default());
        self.pitfalls.walk(&numbers, u32::MAX, &mut walk);
        while self.steps() < self.most_steps && !self.cancel.load(Relaxed) {
            self.changes += 1;
            if walk.mistakes.is_empty() {
                if self.proves(&numbers) {
                    return Some(numbers);
                }
                self.pitfalls.walk(&numbers, u32::MAX, &mut walk);
                continue;
            }
            let mistake = walk.mistakes[self.rng.u32(..walk.mistakes.len() as u32) as usize];
            let Some(changed) = self.avoiding(&walk, mistake, numbers, size) else {
                continue;
            };
            // A change that numbers more cells must usually lower the cost, to keep plans small.
            let must_gain = changed.count() > numbers.count() && !self.one_in(4);
            let most = walk.cost + u32::from(self.one_in(32)) - u32::from(must_gain);
            if self.pitfalls.walk(&changed, most, &mut trial) {
                numbers = changed;
                mem::swap(&mut walk, &mut trial);
            } else if self.one_in(32) {
                // A mistake that stays grows dearer, until some change is worth making for it.
                self.pitfalls.turns[walk.reached[mistake as usize].0 as usize].weight += 1;
                walk.cost += 1;
            }
        }
        None
    }

    /// Draws a change, and returns it if it picks another move that may win, either at the mistake
    /// or at a turn on the way there.
    fn avoiding(
        &mut self,
        walk: &Walk,
        mistake: u32,
        from: Numbers,
        size: Size,
    ) -> Option<Numbers> {
        let (mut index, mut before) = walk.reached[mistake as usize];
        while let Some(place) = before.filter(|_| self.one_in(3)) {
            (index, before) = walk.reached[place as usize];
        }
        let turn = &self.pitfalls.turns[index as usize];
        let (playable, wanted) = (turn.playable, turn.hopeful & !from.pick(turn.playable));
        let mut numbers = self.renumbered(from, playable, size.sets);
        while self.one_in(3) {
            numbers = self.renumbered(numbers, playable, size.sets);
        }
        while numbers.count() > size.cells {
            numbers = numbers.without(self.any_of(numbers.cells()));
        }
        (numbers.pick(playable) & wanted != 0).then_some(numbers)
    }

    /// Renumbers or clears one playable cell, or every other cell of its column, since most plans
    /// claim a column's odd rows or its even ones.
    fn renumbered(&mut self, mut numbers: Numbers, playable: u64, sets: u8) -> Numbers {
        let mut cells = self.any_of(playable);
        if self.one_in(3) {
            let column = columns_with(cells) & self.start.board.empty_cells();
            let even = GRID.rows_like_top;
            cells = column & if cells & even != 0 { even } else { !even };
            if self.one_in(2) {
                numbers = numbers.without(column);
                cells ^= if self.one_in(4) { column } else { 0 };
            }
        }
        match self.one_in(4) {
            true => numbers.without(cells),
            false => numbers.with(cells, self.rng.u8(..sets).into()),
        }
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    fn any_of(&mut self, cells: u64) -> u64 {
        let index = self.rng.u32(..cells.count_ones().max(1));
        each(cells).nth(index as usize).unwrap_or(0)
    }
}
