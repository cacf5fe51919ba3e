//! What a player has achieved, which outlasts any one game.

use std::collections::BTreeSet;

use bevy::prelude::*;
use c4_coach::Level;
use serde::{Deserialize, Serialize};

use crate::{
    game::Strength,
    storage::{Fault, Format, level_numbered, parse_toml, to_toml},
};

const VERSION: u32 = 2;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Progress {
    /// Where the adaptive opponent stands.
    pub level: Level,
    /// Puzzles by their starting moves, which stay the same if the collection changes.
    pub solved: BTreeSet<String>,
    /// Which levels have been beaten without help, from the weakest.
    beaten: [bool; 8],
}

impl Progress {
    pub fn has_beaten(&self, level: Level) -> bool {
        self.beaten[usize::from(level.number()) - 1]
    }

    pub fn note_beaten(&mut self, level: Level) {
        self.beaten[usize::from(level.number()) - 1] = true;
    }

    pub fn beaten(&self) -> impl Iterator<Item = Level> {
        Level::ALL
            .into_iter()
            .filter(|&level| self.has_beaten(level))
    }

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
            beaten: default(),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedProgress {
    version: u32,
    level: u8,
    solved: BTreeSet<String>,
    /// Version 1 did not store it.
    #[serde(default)]
    beaten: Vec<u8>,
}

impl Format for Progress {
    const IS_SHARED: bool = true;

    fn parse(text: &str) -> Result<Self, Fault> {
        let saved: SavedProgress = parse_toml(text, VERSION)?;
        let mut progress = Self {
            level: level_numbered(saved.level)?,
            solved: saved.solved,
            beaten: default(),
        };
        for number in saved.beaten {
            progress.note_beaten(level_numbered(number)?);
        }
        Ok(progress)
    }

    fn write(&self) -> String {
        to_toml(&SavedProgress {
            version: VERSION,
            level: self.level.number(),
            solved: self.solved.clone(),
            beaten: self.beaten().map(Level::number).collect(),
        })
    }

    /// Keeps what another window has achieved meanwhile.
    fn merge_into(&self, text: &str, _: &Self) -> String {
        let (mut merged, other) = (self.clone(), Self::parse(text).unwrap_or_default());
        other.beaten().for_each(|level| merged.note_beaten(level));
        merged.solved.extend(other.solved);
        merged.write()
    }
}
