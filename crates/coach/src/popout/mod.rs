//! Proves wins and losses at PopOut. The game has no last disc to search towards, so each search
//! asks whether one player can win within a number of moves, and that number grows.

mod node;
mod search;

use std::sync::atomic::AtomicBool;

use c4_engine::{Game, Position, Rules, sets::Set};
use search::{Deadline, Search};

use crate::worth::{Proof, Worth};

/// No search looks further ahead than this many moves, which keeps the stack small.
const MOST_PLIES: u16 = 99;

/// This solver proves what games of PopOut on one board are worth. It remembers what it proves.
pub struct PopOutSolver(Box<dyn Deadline>);

impl PopOutSolver {
    /// Returns a solver whose table starts small, and grows to at most `table_bytes`.
    pub fn new(rules: Rules, table_bytes: usize) -> Self {
        Self(match u64::holds(rules) {
            true => Box::new(Search::<u64>::new(rules, table_bytes)),
            false => Box::new(Search::<u128>::new(rules, table_bytes)),
        })
    }

    /// Returns how many positions this solver has searched.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// Returns what `nodes` prove for the player to move. The game must not be over.
    pub fn proof(&mut self, game: &Game, nodes: u64, cancel: &AtomicBool) -> Proof {
        self.0.start(game, nodes);
        let mut proof = Proof::NOTHING;
        for plies in 1..=plies_left(game) {
            match (self.0.is_met(plies, cancel), plies % 2) {
                (None, _) => return proof,
                (Some(true), 1) => return Proof::exactly(Worth::Win(plies)),
                (Some(true), _) => return Proof::exactly(Worth::Loss(plies)),
                (Some(false), 1) => proof.most = Worth::Win(plies + 2),
                (Some(false), _) => proof.least = Worth::Loss(plies + 2),
            }
        }
        Proof::exactly(Worth::Draw)
    }

    /// Returns whether the game is worth more than `worth` to the player to move, if `nodes` can
    /// tell. The game must not be over.
    pub fn beats(
        &mut self,
        game: &Game,
        worth: Worth,
        nodes: u64,
        cancel: &AtomicBool,
    ) -> Option<bool> {
        self.0.start(game, nodes);
        let (first, last) = match worth {
            Worth::Loss(plies) => (2, plies),
            Worth::Win(plies) => (1, plies.saturating_sub(1)),
            Worth::Draw | Worth::Estimate(_) => (1, u16::MAX),
        };
        for plies in (first..=last.min(plies_left(game))).step_by(2) {
            if self.0.is_met(plies, cancel)? {
                return Some(first == 1);
            }
        }
        Some(first == 2)
    }
}

/// Returns how many more moves the game can have before it is drawn for its length.
fn plies_left(game: &Game) -> u16 {
    Game::MOST_MOVES.saturating_sub(game.history().len()) as u16
}

/// Returns the positions that would draw the game by coming up once more.
///
/// A quickest win never passes through a position twice, so these are the only draws by repetition
/// that can stop one. For the same reason the game's own position is left out.
fn seen_twice(game: &Game) -> Vec<Position> {
    let (mut position, mut seen, mut twice) = (Position::empty(game.rules()), vec![], vec![]);
    for next in game.moves() {
        if seen.contains(&position) && position != game.position() {
            twice.push(position);
        }
        seen.push(position);
        position = position.after(next).unwrap_or(position);
    }
    twice
}
