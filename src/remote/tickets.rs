//! The seats that this window holds, stored so that a restart returns to them.

use bevy::prelude::*;
use c4_protocol::{Code, Ticket};
use serde::{Deserialize, Serialize};

use crate::{
    Platform,
    save::{Kept, VERSION},
};

/// Following another friend's link must not lose the seat before; but they are not kept for ever.
const MOST_SEATS: usize = 8;

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tickets {
    version: u32,
    /// The last of the seats is being played in.
    is_seated: bool,
    seats: Vec<Held>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Held {
    site: String,
    ticket: Ticket,
}

impl Default for Tickets {
    fn default() -> Self {
        Self {
            version: VERSION,
            is_seated: false,
            seats: Vec::new(),
        }
    }
}

impl Tickets {
    pub fn current(&self) -> Option<(Ticket, String)> {
        let held = self.seats.last().filter(|_| self.is_seated)?;
        Some((held.ticket.clone(), held.site.clone()))
    }

    pub fn for_room(&self, code: Code) -> Option<Ticket> {
        let mut tickets = self.seats.iter().map(|held| &held.ticket);
        tickets.find(|ticket| ticket.code == code).cloned()
    }

    pub fn hold(&mut self, ticket: Ticket, site: String) {
        self.seats.retain(|held| held.ticket.code != ticket.code);
        self.seats
            .drain(..self.seats.len().saturating_sub(MOST_SEATS - 1));
        self.seats.push(Held { site, ticket });
        self.is_seated = true;
    }

    pub fn give_up(&mut self, code: Option<Code>) {
        self.seats.retain(|held| Some(held.ticket.code) != code);
        self.is_seated = false;
    }
}

/// Beside this window's saved game, so that two windows are two people.
pub fn load(world: &mut World) {
    let game_file = world.resource::<Platform>().game_file();
    let name = format!("{}.seats.toml", game_file.trim_end_matches(".toml"));
    let tickets = Kept::<Tickets>::load(world, name);
    world.insert_resource(tickets);
}
