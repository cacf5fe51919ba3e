//! The seats that this device holds. Each window stores its own, and looks in the others' too.

use bevy::prelude::*;
use c4_protocol::{Code, Ticket};
use serde::{Deserialize, Serialize};

use crate::{
    host::{Platform, links},
    storage::{Format, PlainToml, Stored, beside_game},
};

/// Following another friend's link must not lose the seat before; but they are not kept for ever.
const MOST_SEATS: usize = 16;
/// The saved games of a person's own windows are named for these, and numbered from the second.
const FAMILIES: [&str; 3] = ["game", "link", "room"];
/// Storage cannot be listed, so this many of each family are looked for.
const MOST_WINDOWS: usize = 32;

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tickets {
    version: u32,
    /// The last of the seats is being played in.
    is_seated: bool,
    seats: Vec<Held>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Held {
    /// The only server that is ever shown the ticket.
    pub site: String,
    pub ticket: Ticket,
}

impl Default for Tickets {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            is_seated: false,
            seats: Vec::new(),
        }
    }
}

impl PlainToml for Tickets {
    const VERSION: u32 = 1;
}

impl Tickets {
    pub fn current(&self) -> Option<&Held> {
        self.seats.last().filter(|_| self.is_seated)
    }

    pub fn has(&self, ticket: &Ticket) -> bool {
        self.seats.iter().any(|held| held.ticket == *ticket)
    }

    /// Keeps a seat to come back to, and leaves the current one current.
    pub fn keep(&mut self, held: Held) {
        if !self.seats.contains(&held) {
            let place = self.seats.len() - usize::from(self.current().is_some());
            self.seats.insert(place, held);
            self.seats
                .drain(..self.seats.len().saturating_sub(MOST_SEATS));
        }
    }

    pub fn sit(&mut self, held: Held) {
        self.stand_up();
        self.seats.retain(|other| *other != held);
        self.keep(held);
        self.is_seated = true;
    }

    /// The seat is kept, but a restart will not return to it.
    pub fn stand_up(&mut self) {
        self.is_seated = false;
    }

    fn forget(&mut self, ticket: &Ticket) {
        self.is_seated = self.current().is_some_and(|held| held.ticket != *ticket);
        self.seats.retain(|held| held.ticket != *ticket);
    }
}

pub fn load(world: &mut World) {
    Stored::<Tickets>::load(world, beside_game(world.resource(), "seats"));
}

fn of_other_windows(platform: &Platform) -> impl Iterator<Item = (String, Tickets)> {
    let names = (1..=MOST_WINDOWS).flat_map(|number| {
        FAMILIES.map(|family| match number {
            1 => format!("{family}.seats.toml"),
            _ => format!("{family}-{number}.seats.toml"),
        })
    });
    let own = beside_game(platform, "seats");
    let others = names.filter(move |name| *name != own);
    others.filter_map(|name| Stored::peek(platform, &name).map(|tickets| (name, tickets)))
}

/// This device's seat in a room, whichever window took it. Of two, this window's comes first.
pub fn find(world: &World, code: Code, site: &str) -> Option<Ticket> {
    let own = world.resource::<Tickets>();
    let others = of_other_windows(world.resource()).flat_map(|(_, tickets)| tickets.seats);
    let mut all = (own.current().into_iter().chain(&own.seats).cloned()).chain(others);
    let server = links::to_socket(site);
    let held = all.find(|held| held.ticket.code == code && links::to_socket(&held.site) == server);
    held.map(|held| held.ticket)
}

/// In every window, or one that opened later would sit down again unasked.
pub fn give_up(world: &mut World, ticket: &Ticket) {
    world.resource_mut::<Tickets>().forget(ticket);
    let platform = world.resource::<Platform>();
    for (name, mut tickets) in of_other_windows(platform).filter(|(_, other)| other.has(ticket)) {
        tickets.forget(ticket);
        // If storage fails, this window's own file will report it.
        let _ = platform.write(&name, &tickets.write());
    }
}

/// Whether another window has given this seat up.
pub fn is_given_up(world: &mut World, ticket: &Ticket) -> bool {
    Stored::<Tickets>::refresh(world);
    !world.resource::<Tickets>().has(ticket)
}
