//! What the table keeps for its owner: the PIN, the changed settings, the winners and the counts.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{house::Winner, pin::Lock, shop::Shop};
use crate::storage::{Fault, Format, parse_toml, to_toml};

pub const FILE: &str = "owner.toml";
const VERSION: u32 = 2;

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    version: u32,
    /// This and the next two are new in version 2.
    #[serde(default)]
    pub skipped_set_up: bool,
    #[serde(default)]
    pub winners: Vec<Winner>,
    /// A day, and how many solved its puzzle.
    #[serde(default)]
    pub solvers: (i64, u32),
    pub lock: Lock,
    changes: BTreeMap<String, Change>,
    /// By date.
    pub games: BTreeMap<String, u32>,
}

/// A setting chosen on the table. It lapses if `table.toml` is changed afterwards, so that the
/// later choice always wins.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    from: String,
    to: String,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            version: VERSION,
            skipped_set_up: false,
            winners: Vec::new(),
            solvers: (0, 0),
            lock: default(),
            changes: default(),
            games: default(),
        }
    }
}

impl Format for Record {
    fn parse(text: &str) -> Result<Self, Fault> {
        let record = parse_toml(text, VERSION)?;
        Ok(Self {
            version: VERSION,
            ..record
        })
    }

    fn write(&self) -> String {
        to_toml(self)
    }
}

impl Record {
    /// Forgets the changes that the file has overruled, so that none comes back if the file does.
    /// Where the file is missing or has a mistake, a setting at its default overrules nothing.
    pub fn drop_overruled(&mut self, filed: &Shop, is_whole: bool) {
        for ((key, value), (_, usual)) in filed.entries().into_iter().zip(Shop::default().entries())
        {
            let has_changed = self
                .changes
                .get(key)
                .is_some_and(|change| change.from != value);
            if has_changed && (is_whole || value != usual) {
                self.changes.remove(key);
            }
        }
    }

    /// `filed`, with the changes that still stand.
    pub fn changed(&self, mut filed: Shop) -> Shop {
        for (key, value) in filed.entries() {
            if let Some(change) = self.changes.get(key).filter(|change| change.from == value) {
                // A value that was left half typed leaves the file's in place.
                let _ = filed.set(key, &change.to);
            }
        }
        filed
    }

    pub fn note_changes(&mut self, filed: &Shop, before: &Shop, after: &Shop) {
        let entries = filed
            .entries()
            .into_iter()
            .zip(before.entries())
            .zip(after.entries());
        for (((key, from), (_, old)), (_, to)) in entries {
            if to != old {
                self.changes.insert(key.into(), Change { from, to });
            }
        }
    }
}
