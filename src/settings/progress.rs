//! What a player has achieved, which outlasts any one game.

use std::collections::BTreeSet;

use bevy::prelude::*;
use c4_coach::Level;
use serde::{Deserialize, Serialize};

use super::{diary::Diary, road::Road};
use crate::{
    game::Strength,
    storage::{Fault, Format, Merge, level_numbered, parse_toml, to_toml},
};

const VERSION: u32 = 3;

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
    pub diary: Diary,
    pub road: Road,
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
            let solved = self
                .mistakes
                .iter()
                .position(|one| self.has_solved_mistake(one));
            self.mistakes.remove(solved.unwrap_or(0));
            has_dropped_unsolved |= solved.is_none();
        }
        has_dropped_unsolved
    }

    /// Adds another window's or device's ticks, puzzles, lessons, days and steps of the road.
    pub fn absorb(&mut self, other: &Self) {
        other.beaten().for_each(|level| self.note_beaten(level));
        self.solved.extend(other.solved.clone());
        self.lessons.extend(other.lessons.clone());
        self.diary.absorb(&other.diary);
        self.road.absorb(&other.road);
    }

    /// Adds all of another device's progress, and returns how many of its unsolved mistakes did not
    /// fit. This device keeps its own level for the house blend, if it has moved it.
    pub fn take_in(&mut self, other: &Self) -> usize {
        self.absorb(other);
        if self.level == Self::default().level {
            self.level = other.level;
        }
        let mut left_out = 0;
        for mistake in &other.mistakes {
            if !self.mistakes.contains(mistake) && !self.has_solved_mistake(mistake) {
                let mut longer = self.clone();
                longer.mistakes.push(mistake.clone());
                match longer.trim_mistakes() {
                    true => left_out += 1,
                    false => *self = longer,
                }
            }
        }
        left_out
    }

    fn has_solved_mistake(&self, answer: &str) -> bool {
        let mut start = answer.to_owned();
        start.pop();
        self.solved.contains(&start)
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
            diary: default(),
            road: default(),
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
    days: Diary,
    #[serde(default)]
    road: Road,
    /// Version 2 stored only the latest streak and its last day, in place of `days`.
    #[serde(default, skip_serializing)]
    streak_day: i64,
    #[serde(default, skip_serializing)]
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
            road: saved.road,
            diary: Diary::of_streak(saved.streak_day, saved.streak),
            beaten: default(),
        };
        progress.diary.absorb(&saved.days);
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
            days: self.diary.clone(),
            road: self.road.clone(),
            streak_day: 0,
            streak: 0,
            beaten: self.beaten().map(Level::number).collect(),
        })
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        Merge::run(self, before, text, |merge| {
            merge.value(|progress| &mut progress.level);
            merge.list(|progress| &mut progress.mistakes);
            merge.merged.absorb(self);
            merge.merged.trim_mistakes();
            Ok(())
        })
    }
}
