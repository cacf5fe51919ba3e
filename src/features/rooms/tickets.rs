//! The tickets for the seats that this device holds. Each window stores its own tickets, and reads
//! the other windows' too.

use bevy::prelude::*;
use c4_protocol::{Code, Ticket};
use serde::{Deserialize, Serialize};

use crate::{
    host::{Platform, links},
    storage::{self, Fault, Format, Merge, Stored, beside_game, parse_toml, to_toml},
};

const VERSION: u32 = 2;
/// Only this many watchers' tickets are kept, since they hold no seat. A player's ticket is kept
/// until it is given up.
const MOST_WATCHED: usize = 16;

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tickets {
    version: u32,
    /// Whether the last entry of `seats` is the seat being played in.
    is_seated: bool,
    seats: Vec<Held>,
    /// The tickets among `seats` that only let this device watch. Version 1 did not store them.
    #[serde(default)]
    watched: Vec<Ticket>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Held {
    /// The server that issued the ticket. No other server is ever sent it.
    pub site: String,
    pub ticket: Ticket,
}

impl Default for Tickets {
    fn default() -> Self {
        Self {
            version: VERSION,
            is_seated: false,
            seats: Vec::new(),
            watched: Vec::new(),
        }
    }
}

impl Format for Tickets {
    fn parse(text: &str) -> Result<Self, Fault> {
        Ok(Self {
            version: VERSION,
            ..parse_toml(text, VERSION)?
        })
    }

    fn write(&self) -> String {
        to_toml(self)
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        Merge::run(self, before, text, |merge| {
            let has_moved = self.current() != before.current();
            let current = if has_moved { self } else { &merge.merged }
                .current()
                .cloned();
            merge.list(|tickets| &mut tickets.seats);
            merge.list(|tickets| &mut tickets.watched);
            merge.merged.clear_current();
            if let Some(held) = current.filter(|held| merge.merged.seats.contains(held)) {
                merge.merged.sit(held);
            }
            Ok(())
        })
    }
}

impl Tickets {
    pub fn current(&self) -> Option<&Held> {
        self.seats.last().filter(|_| self.is_seated)
    }

    pub fn has(&self, ticket: &Ticket) -> bool {
        self.seats.iter().any(|held| held.ticket == *ticket)
    }

    /// Stores a seat to come back to, without changing which seat is current.
    pub fn keep(&mut self, held: Held) {
        if !self.seats.contains(&held) {
            let place = self.seats.len() - usize::from(self.current().is_some());
            self.seats.insert(place, held);
        }
    }

    pub fn is_watcher(&self, ticket: &Ticket) -> bool {
        self.watched.contains(ticket)
    }

    pub fn note_role(&mut self, ticket: &Ticket, is_watcher: bool) {
        self.watched.retain(|other| other != ticket);
        self.watched.extend(is_watcher.then(|| ticket.clone()));
        if self.watched.len() > MOST_WATCHED {
            self.forget(&self.watched[0].clone());
        }
    }

    pub fn sit(&mut self, held: Held) {
        self.clear_current();
        self.seats.retain(|other| *other != held);
        self.keep(held);
        self.is_seated = true;
    }

    /// Marks no seat as current. The ticket is kept, but a restart will not return to its room.
    pub fn clear_current(&mut self) {
        self.is_seated = false;
    }

    fn forget(&mut self, ticket: &Ticket) {
        self.is_seated = self.current().is_some_and(|held| held.ticket != *ticket);
        self.seats.retain(|held| held.ticket != *ticket);
        self.watched.retain(|other| other != ticket);
    }
}

pub fn load(world: &mut World) {
    Stored::<Tickets>::load(world, beside_game(world.resource(), "seats"));
}

fn of_other_windows(platform: &Platform) -> impl Iterator<Item = (String, Tickets)> {
    storage::of_other_windows(platform, ".seats")
}

/// Returns the tickets that any of this device's windows holds as a player.
pub fn of_players(world: &World) -> Vec<Held> {
    let others = of_other_windows(world.resource()).map(|(_, tickets)| tickets);
    let all = others.chain([world.resource::<Tickets>().clone()]);
    let seats = all.flat_map(|Tickets { seats, watched, .. }| {
        seats
            .into_iter()
            .filter(move |held| !watched.contains(&held.ticket))
    });
    seats.collect()
}

/// Finds this device's ticket for a room, whichever window holds it. This window's is preferred.
pub fn find(world: &World, code: Code, site: &str) -> Option<Ticket> {
    let own = world.resource::<Tickets>();
    let others = of_other_windows(world.resource()).flat_map(|(_, tickets)| tickets.seats);
    let mut all = (own.current().into_iter().chain(&own.seats).cloned()).chain(others);
    let server = links::to_socket(site);
    let held = all.find(|held| held.ticket.code == code && links::to_socket(&held.site) == server);
    held.map(|held| held.ticket)
}

/// Removes a ticket from every window's file, or a window that opened later would rejoin unasked.
pub fn give_up(world: &mut World, ticket: &Ticket) {
    world.resource_mut::<Tickets>().forget(ticket);
    let platform = world.resource::<Platform>();
    for (name, mut tickets) in of_other_windows(platform).filter(|(_, other)| other.has(ticket)) {
        tickets.forget(ticket);
        // A failure is ignored here, because saving this window's own file will report it.
        let _ = platform.write(&name, &tickets.write());
    }
}

/// Whether another window has given this seat up.
pub fn is_given_up(world: &mut World, ticket: &Ticket) -> bool {
    Stored::<Tickets>::refresh(world).is_ok() && !world.resource::<Tickets>().has(ticket)
}
