//! What a player has achieved, which outlasts any one game.

use std::collections::BTreeSet;

use bevy::prelude::*;
use c4_coach::Level;

use crate::game::Strength;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Progress {
    /// Where the adaptive opponent stands.
    pub level: Level,
    /// Puzzles by their starting moves, which stay the same if the collection changes.
    pub solved: BTreeSet<String>,
}

impl Progress {
    pub fn level_at(&self, strength: Strength) -> Level {
        match strength {
            Strength::Fixed(level) => level,
            Strength::Adaptive => self.level,
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            level: Level::ALL[1],
            solved: BTreeSet::new(),
        }
    }
}
