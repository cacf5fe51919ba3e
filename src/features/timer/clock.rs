//! The time limit that the players have chosen, and how much of it a round has left.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{MatchRequest, Round},
    storage::{PlainToml, Version},
};

/// The low-time warning comes at most this many seconds before time runs out.
const LOW: u32 = 10;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    pub seconds: u16,
    /// Whether the limit is for each move, rather than for all of a player's moves together.
    pub per_move: bool,
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    version: Version<2>,
    pub limit: Option<Limit>,
    /// Version 1 stored each move's milliseconds here. They now belong to the round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spent: Vec<u32>,
}

impl PlainToml for Clock {}

impl Clock {
    pub fn set_to(limit: Option<Limit>) -> Self {
        Self {
            version: default(),
            limit,
            spent: Vec::new(),
        }
    }
}

/// Moves the times of a version 1 file into the round on the table.
pub fn migrate(mut clock: ResMut<Clock>, mut commands: Commands) {
    if !clock.spent.is_empty() {
        commands.trigger(MatchRequest::StartClock(clock.spent.clone()));
        *clock = Clock::set_to(clock.limit);
    }
}

impl Limit {
    /// Returns the seconds left at which time counts as low. That is at most a third of the limit,
    /// or a short limit would be low for most of each move.
    pub fn low(self) -> u32 {
        LOW.min(u32::from(self.seconds) / 3)
    }

    /// Returns the milliseconds left to the player to move, or to the other player.
    pub fn left(self, round: &Round, is_to_move: bool) -> u32 {
        let times = round.times_so_far().into_iter().rev();
        let own = times.skip((!is_to_move).into()).step_by(2);
        let counted = if self.per_move {
            is_to_move.into()
        } else {
            usize::MAX
        };
        own.take(counted)
            .fold(u32::from(self.seconds) * 1000, u32::saturating_sub)
    }
}
