//! The adaptive level and the solved puzzles.

use std::collections::BTreeSet;

use c4_coach::Level;
use serde::{Deserialize, Serialize};

use super::file::{Fault, VERSION, parse_toml, to_toml};
use crate::progress::Progress;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedProgress {
    version: u32,
    level: u8,
    solved: BTreeSet<String>,
}

pub fn write(progress: &Progress) -> String {
    to_toml(&SavedProgress {
        version: VERSION,
        level: progress.level.number(),
        solved: progress.solved.clone(),
    })
}

pub fn parse(text: &str) -> Result<Progress, Fault> {
    let SavedProgress { level, solved, .. } = parse_toml(text)?;
    Ok(Progress {
        level: level_numbered(level)?,
        solved,
    })
}

pub fn level_numbered(number: u8) -> Result<Level, Fault> {
    Level::new(number).ok_or_else(|| Fault::Other("`level` must be 1 to 8".into()))
}
