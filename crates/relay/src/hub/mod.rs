//! Holds every room and the connections in it, with no I/O and no clock. The room thread passes in
//! each `now`.

mod room;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeSet, HashMap},
    mem,
    net::IpAddr,
    time::Duration,
};

use c4_engine::{Game, Move, Rules};
use c4_protocol::{
    Code, Reason, Token, VERSION, Wish, clean_name,
    wire::{FromClient, FromServer, Manner},
};
use tracing::{debug, info, warn};

use crate::{
    Limits, code_for_log, rate_limiter::RateLimiter, referee::Referee, store::Record,
    token_hash::TokenHash,
};
use room::OpenRoom;

/// An id names one connection.
pub type Id = u64;

/// This source gives the random numbers from which room codes are made.
pub type RandomSource = Box<dyn FnMut() -> Option<u64> + Send>;

/// An outcome collects the effects of the messages so far. Store its changes before sending its
/// messages.
#[derive(Default)]
pub struct Outcome {
    /// Each changed room has its new record here, or `None` if the room has ended.
    pub changes: Vec<(Code, Option<Record>)>,
    pub messages: Vec<(Id, FromServer)>,
    pub hang_ups: Vec<Id>,
}

struct Connection {
    address: IpAddr,
    place: Option<(Code, TokenHash)>,
}

#[derive(Default)]
struct AddressLimiters {
    new_rooms: RateLimiter,
    guesses: RateLimiter,
}

pub struct Hub {
    limits: Limits,
    random_source: RandomSource,
    rooms: HashMap<Code, OpenRoom>,
    /// This map finds a room by its creator, so that a repeated `create` opens no second room.
    created: HashMap<TokenHash, Code>,
    connections: HashMap<Id, Connection>,
    limiters: HashMap<IpAddr, AddressLimiters>,
    to_store: BTreeSet<Code>,
    to_broadcast: BTreeSet<Code>,
    replies: Vec<(Id, FromServer)>,
    hang_ups: Vec<Id>,
    /// The log already has the warning that the limit on rooms is reached.
    has_warned: bool,
}

impl Hub {
    pub fn new(records: Vec<Record>, limits: Limits, random_source: RandomSource) -> Self {
        let mut hub = Self {
            limits,
            random_source,
            rooms: HashMap::new(),
            created: HashMap::new(),
            connections: HashMap::new(),
            limiters: HashMap::new(),
            to_store: BTreeSet::new(),
            to_broadcast: BTreeSet::new(),
            replies: Vec::new(),
            hang_ups: Vec::new(),
            has_warned: false,
        };
        for record in records {
            hub.add_room(record.room, Duration::from_secs(record.stored_at));
        }
        hub
    }

    pub fn connect(&mut self, id: Id, address: IpAddr) {
        let place = None;
        self.connections.insert(id, Connection { address, place });
    }

    pub fn disconnect(&mut self, id: Id) {
        self.remove_from_room(id);
        self.connections.remove(&id);
    }

    pub fn receive(&mut self, id: Id, message: FromClient, now: Duration) {
        let Some(address) = self.connections.get(&id).map(|c| c.address) else {
            return;
        };
        let revision = message.revision();
        if let Err(reason) = self.handle_message(id, address, message, now) {
            debug!(%address, ?reason, "refused");
            let refusal = FromServer::refusal(reason, revision);
            self.replies.push((id, refusal));
        }
    }

    /// Ends the rooms that have been abandoned, and forgets IP addresses whose rate limits have
    /// recovered.
    pub fn sweep(&mut self, now: Duration) {
        let mut abandoned = Vec::new();
        for (&code, room) in &self.rooms {
            let age = now.saturating_sub(room.stored_at);
            if self.to_store.contains(&code) {
                // The room is about to be stored, which restarts its lifetime.
            } else if !room.is_occupied() && age >= room.lifetime(&self.limits) {
                abandoned.push(code);
            } else if room.is_occupied() && age >= self.limits.room_lifetime / 24 {
                // An occupied room is stored now and then, or after a crash it would look
                // abandoned.
                self.to_store.insert(code);
            }
        }
        for code in abandoned {
            self.end_room(code, "expired");
        }
        self.limiters
            .retain(|_, limiter| !(limiter.new_rooms.is_full(now) && limiter.guesses.is_full(now)));
    }

    /// Takes the effects of the messages so far. A room that changed several times is stored and
    /// sent only once.
    pub fn take_outcome(&mut self, now: Duration) -> Outcome {
        let mut outcome = Outcome::default();
        for code in mem::take(&mut self.to_store) {
            let record = self.rooms.get_mut(&code).map(|room| {
                room.stored_at = now;
                Record {
                    stored_at: now.as_secs(),
                    room: room.referee.clone(),
                }
            });
            outcome.changes.push((code, record));
        }
        let shown = mem::take(&mut self.to_broadcast);
        let rooms = shown.iter().filter_map(|code| self.rooms.get(code));
        let views = rooms.flat_map(OpenRoom::views);
        let snapshots = views.map(|(id, room)| (id, FromServer::Room(room)));
        outcome.messages = mem::take(&mut self.replies);
        outcome.messages.extend(snapshots);
        outcome.hang_ups = mem::take(&mut self.hang_ups);
        outcome
    }

    fn handle_message(
        &mut self,
        id: Id,
        address: IpAddr,
        message: FromClient,
        now: Duration,
    ) -> Result<(), Reason> {
        match message {
            FromClient::Create { version, .. } | FromClient::Join { version, .. }
                if version != VERSION =>
            {
                Err(Reason::WrongVersion)
            }
            FromClient::Create {
                token, name, start, ..
            } => {
                let manner = Manner {
                    any_rules: start.rules() != Rules::CLASSIC,
                    ..Manner::default()
                };
                let code = self.create(address, &token, start, now)?;
                self.enter(id, code, TokenHash::of(&token), &name, manner)
            }
            FromClient::Join {
                code,
                token,
                name,
                manner,
                ..
            } => {
                let key = TokenHash::of(&token);
                self.check_guess(address, code, &key, now)?;
                self.enter(id, code, key, &name, manner)
            }
            FromClient::Drop { revision, column } => {
                let next = Move::Drop(Rules::LARGEST.column(column)?);
                self.grant(id, revision, Wish::Play(next))
            }
            FromClient::Pop { revision, column } => {
                let next = Move::Pop(Rules::LARGEST.column(column)?);
                self.grant(id, revision, Wish::Play(next))
            }
            FromClient::Draw { revision } => self.grant(id, revision, Wish::Play(Move::Draw)),
            FromClient::Ask { revision, what } => self.grant(id, revision, Wish::Ask(what)),
            FromClient::Answer { revision, agree } => {
                let wish = if agree { Wish::Agree } else { Wish::Decline };
                self.grant(id, revision, wish)
            }
            FromClient::Resign { revision } => self.grant(id, revision, Wish::Resign),
            FromClient::Unseat { revision } => self.grant(id, revision, Wish::Unseat),
            FromClient::Leave => self.leave(id),
            FromClient::Close => self.close(id),
            FromClient::Ping => {
                let revision = self.place(id).ok().map(|(room, _)| room.referee.revision());
                self.replies.push((id, FromServer::Pong { revision }));
                Ok(())
            }
            FromClient::Closing { seconds } => {
                self.forward(id, FromServer::Closing { seconds });
                Ok(())
            }
            FromClient::Stay => {
                self.forward(id, FromServer::Stay);
                Ok(())
            }
        }
    }

    /// Passes a notice to the other seat. A notice from a watcher is dropped without an answer, and
    /// so is `closing` from anyone but the creator, who alone can close the room.
    fn forward(&mut self, id: Id, notice: FromServer) {
        if let Ok((room, key)) = self.place(id)
            && (notice == FromServer::Stay || room.referee.creator() == key)
        {
            for opponent in room.opponents_connections(key) {
                self.replies.push((opponent, notice.clone()));
            }
        }
    }

    fn place(&mut self, id: Id) -> Result<(&mut OpenRoom, &TokenHash), Reason> {
        let place = self.connections.get(&id).and_then(|c| c.place.as_ref());
        let (code, key) = place.ok_or(Reason::NotJoined)?;
        Ok((self.rooms.get_mut(code).ok_or(Reason::NotJoined)?, key))
    }

    fn create(
        &mut self,
        address: IpAddr,
        token: &Token,
        start: Game,
        now: Duration,
    ) -> Result<Code, Reason> {
        let key = TokenHash::of(token);
        if let Some(&code) = self.created.get(&key) {
            return Ok(code);
        }
        let is_fair = |fair: Game| fair.position() == start.position();
        if start.moves().len() > 0 && !Game::fair_starts().any(is_fair) {
            return Err(Reason::NoSuchStart);
        }
        self.check_space()?;
        let limiter = &mut self.limiters.entry(address).or_default().new_rooms;
        let rooms = self.rooms.values();
        let opened = rooms.filter(|room| room.address == Some(address)).count();
        let has_its_share = opened >= self.limits.rooms_per_address as usize;
        if has_its_share || !limiter.take(self.limits.new_rooms, now) {
            return Err(Reason::TooManyRooms);
        }
        let mut codes = std::iter::from_fn(&mut self.random_source).map(Code::from_random);
        let unused = codes.find(|code| !self.rooms.contains_key(code));
        let code = unused.ok_or(Reason::TooManyRooms)?;
        self.add_room(Referee::new(code, key, start), now);
        info!(code = %code_for_log(&code.letters()), %address, "room opened");
        Ok(code)
    }

    fn check_space(&mut self) -> Result<(), Reason> {
        let (rooms, most) = (self.rooms.len(), self.limits.rooms as usize);
        // A server that hovers at the limit warns once, and again only after it falls below nine
        // tenths.
        self.has_warned &= rooms >= most * 9 / 10;
        if rooms < most {
            return Ok(());
        }
        if !mem::replace(&mut self.has_warned, true) {
            warn!("all {most} rooms are in use, so no more can be opened; see --max-rooms");
        }
        Err(Reason::TooManyRooms)
    }

    fn add_room(&mut self, referee: Referee, stored_at: Duration) {
        let code = referee.code();
        self.created.insert(referee.creator().clone(), code);
        self.rooms.insert(code, OpenRoom::new(referee, stored_at));
    }

    /// Applies the limit on wrong codes. Over the limit a right code is refused too, or the answer
    /// would reveal which codes are right. A token that holds a seat is exempt, so a guesser cannot
    /// lock out a player at the same IP address.
    fn check_guess(
        &mut self,
        address: IpAddr,
        code: Code,
        key: &TokenHash,
        now: Duration,
    ) -> Result<(), Reason> {
        let room = self.rooms.get(&code);
        if room.is_some_and(|room| room.referee.seat_of(key).is_some()) {
            return Ok(());
        }
        let limiter = &mut self.limiters.entry(address).or_default().guesses;
        match room {
            Some(_) if limiter.would_allow(self.limits.guesses, now) => Ok(()),
            None if limiter.take(self.limits.guesses, now) => Err(Reason::NoSuchRoom),
            _ => Err(Reason::TooManyGuesses),
        }
    }

    fn enter(
        &mut self,
        id: Id,
        code: Code,
        key: TokenHash,
        name: &str,
        manner: Manner,
    ) -> Result<(), Reason> {
        // The checks come before any change, so that a refusal leaves the connection in its old
        // room.
        let room = self.rooms.get(&code).ok_or(Reason::NoSuchRoom)?;
        if room.referee.rules() != Rules::CLASSIC && !manner.any_rules {
            return Err(Reason::OtherRules);
        }
        room.check_space(&key, manner, self.limits.watchers)?;
        self.remove_from_room(id);
        let room = self.rooms.get_mut(&code).ok_or(Reason::NoSuchRoom)?;
        if room.admit(id, &key, clean_name(name).trim_end().into(), manner) {
            self.to_store.insert(code);
        }
        self.to_broadcast.insert(code);
        let missed = room.take_missed(&key).map(FromServer::Room);
        self.replies.extend(missed.map(|snapshot| (id, snapshot)));
        room.address = room
            .address
            .or(self.connections.get(&id).map(|c| c.address));
        if let Some(oldest) = room.excess_connection() {
            self.disconnect(oldest);
            self.hang_ups.push(oldest);
        }
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.place = Some((code, key));
        }
        Ok(())
    }

    fn remove_from_room(&mut self, id: Id) {
        let place = self.connections.get_mut(&id).and_then(|c| c.place.take());
        if let Some((code, _)) = place
            && let Some(room) = self.rooms.get_mut(&code)
        {
            let was_occupied = room.is_occupied();
            room.visitors.retain(|visitor| visitor.id != id);
            self.to_broadcast.insert(code);
            if was_occupied && !room.is_occupied() {
                self.to_store.insert(code);
            }
        }
    }

    fn grant(&mut self, id: Id, revision: u64, wish: Wish) -> Result<(), Reason> {
        let (room, key) = self.place(id)?;
        room.grant(key, revision, wish)?;
        let code = room.referee.code();
        self.to_store.insert(code);
        self.to_broadcast.insert(code);
        Ok(())
    }

    fn leave(&mut self, id: Id) -> Result<(), Reason> {
        let (room, key) = self.place(id)?;
        let (code, leaving) = (room.referee.code(), room.connections_of(key));
        if let Some(seat) = room.referee.seat_of(key) {
            room.referee.vacate(seat);
            if room.referee.is_deserted() {
                self.end_room(code, "deserted");
                return Ok(());
            }
            self.to_store.insert(code);
        }
        leaving
            .into_iter()
            .for_each(|id| self.remove_and_notify(id));
        Ok(())
    }

    fn close(&mut self, id: Id) -> Result<(), Reason> {
        let (room, key) = self.place(id)?;
        if room.referee.creator() != key {
            return Err(Reason::NotCreator);
        }
        let code = room.referee.code();
        self.end_room(code, "closed");
        Ok(())
    }

    fn end_room(&mut self, code: Code, why: &str) {
        if let Some(room) = self.rooms.remove(&code) {
            self.created.remove(room.referee.creator());
            self.to_store.insert(code);
            for visitor in room.visitors {
                self.remove_and_notify(visitor.id);
            }
            info!(code = %code_for_log(&code.letters()), "room {why}");
        }
    }

    fn remove_and_notify(&mut self, id: Id) {
        self.remove_from_room(id);
        self.replies.push((id, FromServer::Closed));
    }
}
