//! A position of PopOut, with the extra data that the search needs.

use c4_engine::{
    Position,
    sets::{Grid, Set},
};

/// One player's discs.
#[derive(Clone, Copy, Default)]
pub struct Side<S> {
    pub discs: S,
    /// A disc in one of these cells would make four, across or on a diagonal.
    sideways: S,
}

impl<S: Set> Side<S> {
    #[inline(always)]
    fn new(discs: S) -> Self {
        let sideways = discs.completing_sideways();
        Self { discs, sideways }
    }

    /// Returns the cells of `empty` that would make four.
    #[inline(always)]
    pub fn threats(self, empty: S) -> S {
        (self.sideways | self.discs.completing_upright()) & empty
    }

    /// Returns the bottom cell of each column whose fall would make four for this player.
    #[inline(always)]
    pub fn falls(self, grid: &Grid<S>) -> S {
        grid.feet_of_falls(self.discs, self.sideways)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Node<S> {
    pub mover: Side<S>,
    pub other: Side<S>,
}

impl<S: Set> Node<S> {
    pub fn new(grid: &Grid<S>, position: Position) -> Self {
        let side = |player| Side::new(grid.pack(position.discs_of(player)));
        Self {
            mover: side(position.to_move()),
            other: side(position.to_move().opponent()),
        }
    }

    #[inline(always)]
    pub fn occupied(&self) -> S {
        self.mover.discs | self.other.discs
    }

    #[inline(always)]
    pub fn key(&self, grid: &Grid<S>) -> S {
        grid.key(self.mover.discs, self.occupied())
    }

    #[inline(always)]
    pub fn can_win_at_once(&self, grid: &Grid<S>) -> bool {
        let drops = self.mover.threats(grid.playable(self.occupied()));
        (drops | self.mover.falls(grid) & self.mover.discs).any()
    }

    /// Returns the drops after which the opponent cannot win at once. No drop stops a winning pop.
    #[inline(always)]
    pub fn safe_drops(&self, grid: &Grid<S>) -> S {
        let threats = self.other.threats(grid.cells & !self.occupied());
        match (self.other.falls(grid) & self.other.discs).any() {
            true => S::NONE,
            false => grid.safe_drops(self.occupied(), threats),
        }
    }

    /// Returns the pops that do not make four for the opponent.
    #[inline(always)]
    pub fn pops(&self, grid: &Grid<S>) -> S {
        self.mover.discs & grid.bottom & !self.other.falls(grid)
    }

    #[inline(always)]
    pub fn after_drop(&self, cell: S) -> Self {
        Self {
            mover: self.other,
            other: Side::new(self.mover.discs | cell),
        }
    }

    #[inline(always)]
    pub fn after_pop(&self, grid: &Grid<S>, foot: S) -> Self {
        Self {
            mover: Side::new(grid.fallen(self.other.discs, foot)),
            other: Side::new(grid.fallen(self.mover.discs, foot)),
        }
    }
}
