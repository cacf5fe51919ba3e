//! Tracks the connections that are in one room.

use std::{collections::HashSet, time::Duration};

use c4_protocol::{Reason, Room};

use super::Id;
use crate::{referee::Referee, token_hash::TokenHash};

/// A token may have enough connections for a few tabs, and for dead ones that are not yet noticed.
const CONNECTIONS_PER_TOKEN: usize = 4;

pub struct OpenRoom {
    pub referee: Referee,
    /// The room was last stored at this time, from which its lifetime is counted.
    pub stored_at: Duration,
    /// The room's connections are listed from the oldest.
    pub visitors: Vec<(Id, TokenHash)>,
}

impl OpenRoom {
    pub const fn new(referee: Referee, stored_at: Duration) -> Self {
        Self {
            referee,
            stored_at,
            visitors: Vec::new(),
        }
    }

    pub fn check_space(&self, key: &TokenHash, most_watchers: u32) -> Result<(), Reason> {
        let has_space = self.referee.seat_for(key).is_some()
            || !self.connections_of(key).is_empty()
            || self.watchers() < most_watchers;
        has_space.then_some(()).ok_or(Reason::RoomFull)
    }

    /// Adds a connection to the room. Returns whether the room must be stored again.
    pub fn admit(&mut self, id: Id, key: &TokenHash, name: String) -> bool {
        let before = self.referee.clone();
        self.referee.sit(key, name);
        self.visitors.push((id, key.clone()));
        self.referee != before
    }

    /// Returns the connections of the seat opposite `key`'s. A watcher has no opponent.
    pub fn opponents_connections(&self, key: &TokenHash) -> Vec<Id> {
        let Some(seat) = self.referee.seat_of(key) else {
            return Vec::new();
        };
        let is_opposite =
            |(_, key): &&(Id, TokenHash)| self.referee.seat_of(key) == Some(seat.other());
        let opposite = self.visitors.iter().filter(is_opposite);
        opposite.map(|(id, _)| *id).collect()
    }

    pub fn connections_of(&self, key: &TokenHash) -> Vec<Id> {
        let theirs = self.visitors.iter().filter(|(_, theirs)| theirs == key);
        theirs.map(|(id, _)| *id).collect()
    }

    /// Returns the oldest connection of a token that has too many.
    pub fn excess_connection(&self, key: &TokenHash) -> Option<Id> {
        let connections = self.connections_of(key);
        (connections.len() > CONNECTIONS_PER_TOKEN).then(|| connections[0])
    }

    /// Returns a snapshot of the room for each of its connections.
    pub fn views(&self) -> impl Iterator<Item = (Id, Room)> {
        let seat_of = |(id, key): &(Id, TokenHash)| (*id, self.referee.seat_of(key));
        let mut room = self.referee.view();
        room.watchers = self.watchers();
        for seat in self.visitors.iter().filter_map(|v| seat_of(v).1) {
            if let Some(occupant) = &mut room.seats[seat.index()] {
                occupant.connected = true;
            }
        }
        self.visitors.iter().map(seat_of).map(move |(id, you)| {
            let room = room.clone();
            (id, Room { you, ..room })
        })
    }

    fn watchers(&self) -> u32 {
        let keys = self.visitors.iter().map(|(_, key)| key);
        let unseated = keys.filter(|key| self.referee.seat_of(key).is_none());
        unseated.collect::<HashSet<_>>().len() as u32
    }
}
