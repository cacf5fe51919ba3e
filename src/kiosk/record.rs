//! What the table keeps for its owner: the PIN, the changed settings, the winners and the counts.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{house::Winner, lock::Lock, shop::Shop};
use crate::{
    game::RoundId,
    host::calendar,
    storage::{self, Fault, Format, Merge, Stored, parse_toml, to_toml},
};

const VERSION: u32 = 3;

/// The contents of `owner.toml`. Fields that earlier versions lack are `Option`s or have
/// `serde(default)`.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    version: u32,
    #[serde(default)]
    pub skipped_set_up: bool,
    /// When the PIN was last reset, on the local clock.
    pub pin_reset: Option<String>,
    /// The minute in which the table was last touched, counted from 1970 on the local clock.
    pub last_used: Option<i64>,
    /// The settings that `table.toml` last had, which stand in for it if it goes missing.
    pub table_file: Option<String>,
    #[serde(default)]
    pub winners: Vec<Winner>,
    /// A day, and how many guests solved its puzzle.
    #[serde(default)]
    pub solvers: (i64, u32),
    /// The letters that guests have left for the rounds that the table still keeps.
    #[serde(default)]
    pub signed: Vec<(RoundId, String)>,
    pub lock: Lock,
    changes: BTreeMap<String, Change>,
    /// The hours that each switch on the owner's pages has put aside, and will put back.
    #[serde(default)]
    pub hours_aside: BTreeMap<String, String>,
    /// How many games were finished on each date.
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
            pin_reset: None,
            last_used: None,
            table_file: None,
            winners: Vec::new(),
            solvers: (0, 0),
            signed: Vec::new(),
            lock: default(),
            changes: default(),
            hours_aside: default(),
            games: default(),
        }
    }
}

impl Format for Record {
    /// A damaged file stays in place, because a fresh record has no PIN to keep guests out.
    const IS_SET_ASIDE: bool = false;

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

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        Merge::run(self, before, text, |merge| {
            merge.value(|record| &mut record.skipped_set_up);
            merge.value(|record| &mut record.pin_reset);
            merge.value(|record| &mut record.last_used);
            merge.value(|record| &mut record.table_file);
            merge.value(|record| &mut record.lock);
            merge.list(|record| &mut record.signed);
            merge.list(|record| &mut record.winners);
            merge.merged.winners.sort_by_key(Winner::rank);
            merge.map(|record| &mut record.changes, |ours, _, _| ours.clone());
            merge.map(|record| &mut record.hours_aside, |ours, _, _| ours.clone());
            merge.map(
                |record| &mut record.games,
                |&ours, before, theirs| {
                    let [before, theirs] = [before, theirs].map(|count| count.map_or(0, |&n| n));
                    theirs.saturating_add(ours.saturating_sub(before))
                },
            );
            let (day, ours) = self.solvers;
            if self.solvers != before.solvers {
                let added = ours.saturating_sub(before.solvers_on(day));
                merge.merged.solvers = (day, merge.merged.solvers_on(day).saturating_add(added));
            }
            Ok(())
        })
    }
}

impl Record {
    pub const FILE: &str = "owner.toml";

    /// Loads the record. A reset of the PIN first sets aside a file that cannot be read, because
    /// nothing else would ever unlock the table.
    pub fn load(world: &mut World, resets_pin: bool) {
        if resets_pin {
            // An error is ignored here, because `Stored::load` below meets it again and records it.
            let _ = storage::load(world, Self::FILE, true, Self::parse);
        }
        Stored::<Self>::load(world, Self::FILE.into());
        if resets_pin {
            let now = calendar::now_to_the_minute(world.resource());
            let mut record = world.resource_mut::<Self>();
            (record.lock, record.pin_reset) = (default(), Some(now));
        }
    }

    pub fn solvers_on(&self, day: i64) -> u32 {
        self.solvers.1 * u32::from(self.solvers.0 == day)
    }

    /// Forgets each change whose setting has since been edited in `table.toml`, so that undoing the
    /// edit does not revive the change. Unless the file `is_whole`, with no mistakes, a setting at
    /// its default does not count as edited.
    pub fn drop_overruled(&mut self, from_file: &Shop, is_whole: bool) {
        for ((key, value), (_, usual)) in from_file
            .entries()
            .into_iter()
            .zip(Shop::default().entries())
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

    /// Returns the file's settings with the owner's changes that still stand.
    pub fn changed(&self, mut from_file: Shop) -> Shop {
        for (key, value) in from_file.entries() {
            if let Some(change) = self.changes.get(key).filter(|change| change.from == value) {
                // An invalid value, such as one left half typed, leaves the file's value in place.
                let _ = from_file.read(key, &change.to);
            }
        }
        from_file
    }

    pub fn note_changes(&mut self, from_file: &Shop, before: &Shop, after: &Shop) {
        let entries = from_file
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
