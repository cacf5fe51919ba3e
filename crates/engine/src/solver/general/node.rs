//! A board of any size, and a position on it with the extra data that the search needs.

use crate::{
    Position, Rules,
    score::win_on,
    sets::{Grid, Set},
    solver::node::Bounds,
};

/// Up to this many discs, mirror images share a key. Later, a search seldom meets both.
const MIRRORED_DISCS: i32 = 12;

pub struct Board<S> {
    pub grid: Grid<S>,
    pub cell_count: i32,
}

impl<S: Set> Board<S> {
    pub fn new(rules: Rules) -> Self {
        Self {
            grid: Grid::new(rules),
            cell_count: rules.cell_count() as i32,
        }
    }

    /// Returns the score of a win with the game's `disc`th disc.
    #[inline(always)]
    pub fn win_with(&self, disc: i32) -> i32 {
        win_on(self.cell_count, disc)
    }
}

/// A position in which the mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy, Default)]
pub struct Node<S> {
    pub mover: S,
    pub occupied: S,
    pub own_threats: S,
    pub their_threats: S,
    /// The moves that do not lose at once.
    pub moves: S,
    pub discs: i32,
}

impl<S: Set> Node<S> {
    /// Returns the node for `position`, or `Err` with the score if no search is needed.
    pub fn new(board: &Board<S>, position: Position) -> Result<Self, i32> {
        let (grid, discs) = (&board.grid, position.disc_count() as i32);
        let mover = grid.pack(position.discs_of(position.to_move()));
        let occupied = grid.pack(position.occupied());
        let own_threats = grid.threats(mover, occupied);
        let their_threats = grid.threats(mover ^ occupied, occupied);
        let moves = grid.safe_drops(occupied, their_threats);
        if (mover ^ occupied).has_four() {
            Err(-board.win_with(discs))
        } else if (own_threats & grid.playable(occupied)).any() {
            Err(board.win_with(discs + 1))
        } else if !moves.any() {
            Err(-board.win_with(discs + 2))
        } else {
            Ok(Self {
                mover,
                occupied,
                own_threats,
                their_threats,
                moves,
                discs,
            })
        }
    }

    /// Returns the node after `disc`. It has no moves if the opponent has no safe answer.
    #[inline(always)]
    pub fn after(&self, board: &Board<S>, disc: S) -> Self {
        let occupied = self.occupied | disc;
        let their_threats = board.grid.threats(self.mover | disc, occupied);
        Self {
            mover: self.mover ^ self.occupied,
            occupied,
            own_threats: self.their_threats & !disc,
            their_threats,
            moves: board.grid.safe_drops(occupied, their_threats),
            discs: self.discs + 1,
        }
    }

    #[inline(always)]
    pub fn key(&self, board: &Board<S>) -> S {
        let key = board.grid.key(self.mover, self.occupied);
        match self.discs <= MIRRORED_DISCS {
            true => key.min(board.grid.mirror(key)),
            false => key,
        }
    }

    /// Returns the bounds that follow because neither player can win with their next disc.
    pub fn bounds(&self, board: &Board<S>) -> Bounds {
        Bounds::new(
            -board.win_with(self.discs + 4),
            board.win_with(self.discs + 3),
        )
    }

    /// Returns the score that the player who moved last is sure of by answering every disc in the
    /// same column, if that strategy cannot lose.
    ///
    /// This is the classic search's follow-up, with the rows counted from the top so that it holds
    /// at any height. An even number of empty cells pair off. With an odd number, the player needs
    /// a threat with an odd number of cells above it, which are then never played.
    #[inline(always)]
    pub fn follow_up(&self, board: &Board<S>) -> Option<i32> {
        let (grid, threats) = (&board.grid, self.their_threats);
        let claimable = grid.cells & !(self.occupied | grid.playable(self.occupied));
        let mut rows = grid.rows_like_top;
        if (board.cell_count - self.discs) % 2 == 1 {
            let foot = grid.feet_of(threats & claimable & !rows).each().next()?;
            rows = rows ^ grid.columns_on(foot);
        }
        let claimed = claimable & rows;
        let (held, never_played) = (
            self.mover ^ self.occupied | claimed,
            grid.above(threats & claimed),
        );
        if (grid.cells & !(held | never_played)).has_four() {
            return None;
        }
        let slowest_win = board.win_with(board.cell_count - never_played.count());
        Some(if held.has_four() { slowest_win } else { 0 })
    }
}
