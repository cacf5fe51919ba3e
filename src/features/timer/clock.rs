//! How much time each player has left. It is stored, so that it survives a reload.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::storage::{Fault, Format, Merge, parse_toml, to_toml};

const VERSION: u32 = 1;
/// The longest that any warning comes ahead, in seconds.
const LOW: u32 = 10;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    pub seconds: u16,
    /// Otherwise it is for all of a player's moves together.
    pub per_move: bool,
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    version: u32,
    pub limit: Option<Limit>,
    /// Milliseconds for each move, up to the one that is being thought about. So an undone move
    /// gives its time back. Empty until a disc starts the clock.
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

    /// The running time is cut to whole seconds, or each frame of a fall would write the file.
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

    /// In seconds. A short limit would otherwise be low for most of each move.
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

    /// In milliseconds, of the player to move or of the other.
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
