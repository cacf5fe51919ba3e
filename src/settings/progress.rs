//! What a player has achieved, which outlasts any one game.

use std::collections::BTreeSet;

use bevy::prelude::*;
use c4_coach::Level;
use serde::{Deserialize, Serialize};

use crate::{
    game::Strength,
    storage::{Fault, Format, level_numbered, parse_toml, to_toml},
};

const VERSION: u32 = 1;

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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedProgress {
    version: u32,
    level: u8,
    solved: BTreeSet<String>,
}

impl Format for Progress {
    const IS_SHARED: bool = true;

    fn parse(text: &str) -> Result<Self, Fault> {
        let SavedProgress { level, solved, .. } = parse_toml(text, VERSION)?;
        let level = level_numbered(level)?;
        Ok(Self { level, solved })
    }

    fn write(&self) -> String {
        to_toml(&SavedProgress {
            version: VERSION,
            level: self.level.number(),
            solved: self.solved.clone(),
        })
    }

    /// Keeps the puzzles that another window has solved meanwhile.
    fn merge_into(&self, text: &str, _: &Self) -> String {
        let mut merged = self.clone();
        merged
            .solved
            .extend(Self::parse(text).unwrap_or_default().solved);
        merged.write()
    }
}
