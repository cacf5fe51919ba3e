//! Tracks the connections that are in one room, and who among them may have a seat.

use std::{collections::HashSet, net::IpAddr, time::Duration};

use c4_protocol::{Reason, Room, Seat, Wish, wire::Manner};

use super::Id;
use crate::{Limits, referee::Referee, token_hash::TokenHash};

/// A token may have enough connections for a few tabs, and for dead ones that are not yet noticed.
const CONNECTIONS_PER_TOKEN: usize = 4;
/// Every open tab of a device listens to all its games, so a token may have more away connections.
const AWAY_CONNECTIONS_PER_TOKEN: usize = 32;

pub struct Visitor {
    pub id: Id,
    key: TokenHash,
    pub is_away: bool,
}

pub struct OpenRoom {
    pub referee: Referee,
    /// The room was last stored at this time, from which its lifetime is counted.
    pub stored_at: Duration,
    /// The room counts against this address: the first to enter it since the server started.
    pub address: Option<IpAddr>,
    /// The room's connections are listed from the oldest.
    pub visitors: Vec<Visitor>,
    /// This token has its seat only tentatively. It is not stored, so a restart makes the seat firm.
    tentative: Option<TokenHash>,
    /// The last snapshot of a round that a newcomer replaced while its player had no connection.
    missed: Option<(TokenHash, Room)>,
}

impl OpenRoom {
    pub const fn new(referee: Referee, stored_at: Duration) -> Self {
        Self {
            referee,
            stored_at,
            address: None,
            visitors: Vec::new(),
            tentative: None,
            missed: None,
        }
    }

    pub fn lifetime(&self, limits: &Limits) -> Duration {
        match self.referee.has_begun() {
            true => limits.room_lifetime.max(limits.game_lifetime),
            false => limits.room_lifetime,
        }
    }

    /// Whether anyone is connected, other than to listen for news.
    pub fn is_occupied(&self) -> bool {
        self.visitors.iter().any(|visitor| !visitor.is_away)
    }

    pub fn check_space(&self, key: &TokenHash, manner: Manner, most: u32) -> Result<(), Reason> {
        let is_seat_free = self.referee.seat_for(key).is_some() || self.open_seat().is_some();
        let has_space = self.referee.seat_of(key).is_some()
            || is_seat_free && !manner.watch
            || !self.connections_of(key).is_empty()
            || self.watchers(|_| true) < most;
        has_space.then_some(()).ok_or(Reason::RoomFull)
    }

    /// Adds a connection to the room. Returns whether the room must be stored again.
    pub fn admit(&mut self, id: Id, key: &TokenHash, name: String, manner: Manner) -> bool {
        let (before, is_newcomer) = (self.referee.clone(), self.referee.seat_of(key).is_none());
        if !(is_newcomer && manner.watch || manner.away) {
            self.keep_result_for_absentee(key);
            if let Some(seat) = self.open_seat()
                && self.referee.seat_for(key).is_none()
            {
                self.referee.vacate(seat);
            }
            let is_seated = self.referee.sit(key, name).is_some();
            if is_newcomer && is_seated && manner.tentative {
                self.tentative = Some(key.clone());
            }
        }
        if !manner.tentative {
            self.make_firm(key);
        }
        let (key, is_away) = (key.clone(), manner.away);
        self.visitors.push(Visitor { id, key, is_away });
        self.referee != before
    }

    pub fn grant(&mut self, key: &TokenHash, revision: u64, wish: Wish) -> Result<(), Reason> {
        let other = self.referee.seat_of(key).map(Seat::other);
        if wish == Wish::Unseat && other.is_some_and(|other| self.is_connected(other)) {
            return Err(Reason::OpponentConnected);
        }
        self.referee.grant(key, revision, wish)?;
        self.make_firm(key);
        Ok(())
    }

    /// Returns the connections of the seat opposite `key`'s. A watcher has no opponent.
    pub fn opponents_connections(&self, key: &TokenHash) -> Vec<Id> {
        let seat = self.referee.seat_of(key).into_iter();
        let opposite = seat.flat_map(|seat| self.visitors_in(seat.other()));
        opposite.map(|visitor| visitor.id).collect()
    }

    pub fn connections_of(&self, key: &TokenHash) -> Vec<Id> {
        let theirs = self.visitors.iter().filter(|visitor| visitor.key == *key);
        theirs.map(|visitor| visitor.id).collect()
    }

    /// Returns the oldest connection of the newest one's token and kind, if there are too many.
    pub fn excess_connection(&self) -> Option<Id> {
        let Visitor { key, is_away, .. } = self.visitors.last()?;
        let alike = self.visitors.iter();
        let mut alike = alike.filter(|other| (&other.key, other.is_away) == (key, *is_away));
        let (oldest, others) = (alike.next()?.id, alike.count());
        let most = match is_away {
            true => AWAY_CONNECTIONS_PER_TOKEN,
            false => CONNECTIONS_PER_TOKEN,
        };
        (others >= most).then_some(oldest)
    }

    /// Returns a snapshot of the room for each of its connections.
    pub fn views(&self) -> impl Iterator<Item = (Id, Room)> {
        let (mut room, open) = (self.referee.view(), self.open_seat());
        room.watchers = self.watchers(|visitor| !visitor.is_away);
        for seat in Seat::ALL {
            if let Some(occupant) = &mut room.seats[seat.index()] {
                occupant.connected = self.is_connected(seat);
            }
        }
        self.visitors.iter().map(move |visitor| {
            let mut room = room.clone();
            room.you = self.referee.seat_of(&visitor.key);
            if let Some(open) = open.filter(|_| open != room.you) {
                room.seats[open.index()] = None;
            }
            (visitor.id, room)
        })
    }

    /// Takes the snapshot of a finished round that this token has not been sent.
    pub fn take_missed(&mut self, key: &TokenHash) -> Option<Room> {
        Some(self.missed.take_if(|(holder, _)| holder == key)?.1)
    }

    fn keep_result_for_absentee(&mut self, newcomer: &TokenHash) {
        let mut room = self.referee.view();
        let taken = self
            .referee
            .seat_for(newcomer)
            .filter(|seat| room.seats[seat.index()].is_none());
        room.you = taken
            .map(Seat::other)
            .filter(|&seat| self.visitors_in(seat).next().is_none());
        if let Some(key) = room.you.and_then(|seat| self.referee.key_of(seat))
            && room.status().is_over()
        {
            self.missed = Some((key.clone(), room));
        }
    }

    fn make_firm(&mut self, key: &TokenHash) {
        self.tentative.take_if(|holder| holder == key);
    }

    /// Returns the seat that a newcomer may take, because its tentative holder is not connected.
    fn open_seat(&self) -> Option<Seat> {
        let seat = self.referee.seat_of(self.tentative.as_ref()?);
        seat.filter(|&seat| !self.is_connected(seat))
    }

    fn is_connected(&self, seat: Seat) -> bool {
        self.visitors_in(seat).any(|visitor| !visitor.is_away)
    }

    fn visitors_in(&self, seat: Seat) -> impl Iterator<Item = &Visitor> {
        let visitors = self.visitors.iter();
        visitors.filter(move |visitor| self.referee.seat_of(&visitor.key) == Some(seat))
    }

    fn watchers(&self, counts: fn(&&Visitor) -> bool) -> u32 {
        let keys = self
            .visitors
            .iter()
            .filter(counts)
            .map(|visitor| &visitor.key);
        let unseated = keys.filter(|key| self.referee.seat_of(key).is_none());
        unseated.collect::<HashSet<_>>().len() as u32
    }
}
