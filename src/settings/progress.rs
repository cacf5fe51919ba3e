//! What a player has achieved, which outlasts any one game.

use std::collections::BTreeSet;

use bevy::prelude::*;
use c4_coach::Level;
use serde::{Deserialize, Serialize};

use crate::{
    game::Strength,
    storage::{Fault, Format, Merge, level_numbered, parse_toml, to_toml},
};

const VERSION: u32 = 2;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Progress {
    /// The adaptive opponent's current level.
    pub level: Level,
    /// The solved puzzles, by their starting moves, which stay the same if the collection changes.
    pub solved: BTreeSet<String>,
    /// Which levels have been beaten without help, from the weakest.
    beaten: [bool; 8],
    /// The keys of the finished lessons.
    pub lessons: BTreeSet<String>,
    /// The player's own mistakes, oldest first. Each is the moves before it, then the better move.
    pub mistakes: Vec<String>,
    /// The last day on which the daily puzzle was solved, and the streak's length on that day.
    pub streak: (i64, u32),
}

impl Progress {
    pub const MOST_MISTAKES: usize = 50;

    pub fn has_beaten(&self, level: Level) -> bool {
        self.beaten[usize::from(level.number()) - 1]
    }

    pub fn note_beaten(&mut self, level: Level) {
        self.beaten[usize::from(level.number()) - 1] = true;
    }

    /// Drops mistakes past the limit, the solved ones first. Returns whether an unsolved one went.
    pub fn trim_mistakes(&mut self) -> bool {
        let mut has_dropped_unsolved = false;
        while self.mistakes.len() > Self::MOST_MISTAKES {
            let solved = self.mistakes.iter().position(|answer| {
                let mut start = answer.clone();
                start.pop();
                self.solved.contains(&start)
            });
            self.mistakes.remove(solved.unwrap_or(0));
            has_dropped_unsolved |= solved.is_none();
        }
        has_dropped_unsolved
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
            lessons: default(),
            mistakes: default(),
            streak: default(),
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
    /// Version 1 stored neither this field nor those below it.
    #[serde(default)]
    beaten: Vec<u8>,
    #[serde(default)]
    lessons: BTreeSet<String>,
    #[serde(default)]
    mistakes: Vec<String>,
    #[serde(default)]
    streak_day: i64,
    #[serde(default)]
    streak: u32,
}

impl Format for Progress {
    fn parse(text: &str) -> Result<Self, Fault> {
        let saved: SavedProgress = parse_toml(text, VERSION)?;
        let mut progress = Self {
            level: level_numbered(saved.level)?,
            solved: saved.solved,
            lessons: saved.lessons,
            mistakes: saved.mistakes,
            streak: (saved.streak_day, saved.streak),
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
            lessons: self.lessons.clone(),
            mistakes: self.mistakes.clone(),
            streak_day: self.streak.0,
            streak: self.streak.1,
            beaten: self.beaten().map(Level::number).collect(),
        })
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        Merge::run(self, before, text, |merge| {
            merge.value(|progress| &mut progress.level);
            merge.list(|progress| &mut progress.mistakes);
            let merged = &mut merge.merged;
            self.beaten().for_each(|level| merged.note_beaten(level));
            merged.solved.extend(self.solved.clone());
            merged.lessons.extend(self.lessons.clone());
            merged.trim_mistakes();
            let ((day, days), (their_day, their_days)) = (self.streak, merged.streak);
            let follows_theirs = their_day.checked_add(1) == Some(day);
            let continued = their_days.saturating_add(1) * u32::from(follows_theirs);
            merged.streak = (day, days.max(continued)).max(merged.streak);
            Ok(())
        })
    }
}
