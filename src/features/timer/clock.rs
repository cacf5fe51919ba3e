//! How much time each player has left. It is stored, so that it survives a reload.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::storage::{Fault, Format, Merge, parse_toml, to_toml};

const VERSION: u32 = 1;
/// The low-time warning comes at most this many seconds before time runs out.
const LOW: u32 = 10;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    pub seconds: u16,
    /// Whether the limit is for each move, rather than for all of a player's moves together.
    pub per_move: bool,
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    version: u32,
    pub limit: Option<Limit>,
    /// The milliseconds spent on each move, including the current one. They are kept by move so
    /// that an undo gives the time back. The list is empty until a disc starts the clock.
    pub spent: Vec<u32>,
}

impl Default for Clock {
    fn default() -> Self {
        Self::set_to(None)
    }
}

impl Format for Clock {
    fn parse(text: &str) -> Result<Self, Fault> {
        parse_toml(text, VERSION)
    }

    /// Rounds the running time down to seconds, or every animation frame would write the file.
    fn write(&self) -> String {
        let mut clock = self.clone();
        if let Some(time) = clock.spent.last_mut() {
            *time -= *time % 1000;
        }
        to_toml(&clock)
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        Merge::run(self, before, text, |merge| {
            merge.value(|clock| &mut clock.limit);
            merge.value(|clock| &mut clock.spent);
            Ok(())
        })
    }
}

impl Limit {
    pub fn milliseconds(self) -> u32 {
        u32::from(self.seconds) * 1000
    }

    /// Returns the seconds left at which time counts as low. That is at most a third of the limit,
    /// or a short limit would be low for most of each move.
    pub fn low(self) -> u32 {
        LOW.min(u32::from(self.seconds) / 3)
    }
}

impl Clock {
    pub fn set_to(limit: Option<Limit>) -> Self {
        let (version, spent) = (VERSION, Vec::new());
        Self {
            version,
            limit,
            spent,
        }
    }

    /// Returns the milliseconds left to the player to move, or to the other player.
    pub fn left(&self, limit: Limit, is_to_move: bool) -> u32 {
        let own = self
            .spent
            .iter()
            .rev()
            .skip((!is_to_move).into())
            .step_by(2);
        let counted = if limit.per_move {
            is_to_move.into()
        } else {
            usize::MAX
        };
        own.take(counted).fold(limit.milliseconds(), |left, &time| {
            left.saturating_sub(time)
        })
    }
}
