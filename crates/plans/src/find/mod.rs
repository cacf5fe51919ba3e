//! Finds a plan: a stored one, or else one that a sentence says, or else one of numbers.

mod pitfalls;
mod search;
mod sentences;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use c4_engine::{Limits, Outcome, Player, Position, Solver};

use crate::{
    Plan,
    board::{Board, GRID},
    numbers::Numbers,
    opening,
    proof::Prover,
    road,
};
use pitfalls::Pitfalls;
use search::Search;

/// A greater effort lets the solver work longer on each move, but even the least allows this much.
const FEWEST_NODES_A_MOVE: u64 = 1500;

/// An effort limits a search by steps, so that the answer is the same on every machine. A step is
/// about the work of one move in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The search gives up after this many steps.
    pub to_find: u64,
    /// Once it has a plan, the search looks for a simpler one for this many steps.
    pub to_simplify: u64,
    /// Another seed makes another search.
    pub seed: u64,
}

impl Effort {
    /// [`Plan::find`] makes this effort, which takes at most about a second in a browser.
    pub const USUAL: Self = Self {
        to_find: 30_000_000,
        to_simplify: 3_000_000,
        seed: 0,
    };
}

impl Plan {
    /// Returns a proved plan for whichever side is winning, with either side to move. There is none
    /// if the game is drawn, over or not classic, or if the search gives up or is cancelled.
    ///
    /// The answer depends only on the position. `solver` is asked only who is winning, and needs
    /// its book to say that quickly of an early position.
    pub fn find(position: Position, solver: &mut Solver, cancel: &AtomicBool) -> Option<Self> {
        Board::of(position, Player::Red)?;
        let rows = opening::ROWS.iter().chain(road::ROWS.iter());
        let mut stored = rows.flat_map(|row| {
            let images = [row.position, row.position.mirrored()].into_iter();
            let earlier = images.filter(|&image| leads_to(image, position));
            earlier.filter_map(|image| Some((image, row.plan_for(image)?)))
        });
        if let Some((_, plan)) = stored.clone().find(|&(image, _)| image == position) {
            return Some(plan);
        }
        // A stored plan may have taken a long search, so a player who follows it must not lose it.
        if let Some((_, plan)) = stored.find(|(_, plan)| plan.holds(position)) {
            return plan.mended(position, Effort::USUAL, cancel);
        }
        let outcome = solver.outcome(position, Limits::NONE.cancelled_by(cancel));
        let owner = match outcome.ok()? {
            Outcome::Win => position.to_move(),
            Outcome::Loss => position.to_move().opponent(),
            Outcome::Draw => return None,
        };
        Self::blank(owner).mended(position, Effort::USUAL, cancel)
    }

    /// Returns a plan with no numbers.
    pub fn blank(owner: Player) -> Self {
        let numbers = Numbers::default();
        Self { owner, numbers }
    }

    /// Searches for a simple plan that holds in `position`, starting from this one.
    pub fn mended(&self, position: Position, effort: Effort, cancel: &AtomicBool) -> Option<Self> {
        let (start, mut prover) = (self.start(position)?, Prover::new());
        prover.most_steps = effort.to_find / 8;
        let numbers = sentences::find(start, &mut prover).or_else(|| {
            let empty = start.board.empty_cells();
            let first = match self.numbers.without(!empty) {
                // Most plans are near to claiming every even row.
                blank if blank.count() == 0 => blank.with(GRID.rows_like_top & empty, 3),
                numbers => numbers,
            };
            let nodes_a_move = (effort.to_find / 2500).max(FEWEST_NODES_A_MOVE);
            let pitfalls = Pitfalls::new(position, self.owner, nodes_a_move)?;
            Search::new(start, prover, pitfalls, cancel).run(first, effort)
        })?;
        let numbers = numbers.closed_up();
        (!cancel.load(Relaxed)).then_some(Self { numbers, ..*self })
    }
}

/// Returns whether `later` has every disc of `earlier`.
fn leads_to(earlier: Position, later: Position) -> bool {
    let is_kept = |player| earlier.discs_of(player) & !later.discs_of(player) == 0;
    Player::ALL.into_iter().all(is_kept)
}
