//! A room and the connections that are in it.

use std::{collections::HashSet, time::Duration};

use c4_protocol::{Reason, Room};

use super::Id;
use crate::{key::Key, referee::Referee};

/// Enough for a few tabs, and for dead connections that have not yet been noticed.
const CONNECTIONS_PER_TOKEN: usize = 4;

pub struct OpenRoom {
    pub referee: Referee,
    /// When it was last stored, which is when its lifetime began.
    pub stored_at: Duration,
    /// Oldest first.
    pub visitors: Vec<(Id, Key)>,
}

impl OpenRoom {
    pub const fn new(referee: Referee, stored_at: Duration) -> Self {
        Self {
            referee,
            stored_at,
            visitors: Vec::new(),
        }
    }

    pub fn check_space(&self, key: &Key, most_watchers: u32) -> Result<(), Reason> {
        let has_space = self.referee.seat_for(key).is_some()
            || !self.connections_of(key).is_empty()
            || self.watchers() < most_watchers;
        has_space.then_some(()).ok_or(Reason::RoomFull)
    }

    /// Lets a connection in. Returns whether that changed what is stored.
    pub fn admit(&mut self, id: Id, key: &Key, name: String) -> bool {
        let before = self.referee.clone();
        self.referee.sit(key, name);
        self.visitors.push((id, key.clone()));
        self.referee != before
    }

    /// Returns the connections of the seat opposite `key`'s. A watcher has no opponent.
    pub fn opponents_connections(&self, key: &Key) -> Vec<Id> {
        let Some(seat) = self.referee.seat_of(key) else {
            return Vec::new();
        };
        let is_opposite = |(_, key): &&(Id, Key)| self.referee.seat_of(key) == Some(seat.other());
        let opposite = self.visitors.iter().filter(is_opposite);
        opposite.map(|(id, _)| *id).collect()
    }

    pub fn connections_of(&self, key: &Key) -> Vec<Id> {
        let theirs = self.visitors.iter().filter(|(_, theirs)| theirs == key);
        theirs.map(|(id, _)| *id).collect()
    }

    /// The oldest connection of a token that has too many.
    pub fn surplus(&self, key: &Key) -> Option<Id> {
        let connections = self.connections_of(key);
        (connections.len() > CONNECTIONS_PER_TOKEN).then(|| connections[0])
    }

    /// The room as each of its connections sees it.
    pub fn views(&self) -> impl Iterator<Item = (Id, Room)> {
        let seat_of = |(id, key): &(Id, Key)| (*id, self.referee.seat_of(key));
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
