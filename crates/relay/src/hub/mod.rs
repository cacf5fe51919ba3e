//! Every room and who is in it, with no I/O and no clock. Each `now` is on the clerk's clock.

mod room;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeSet, HashMap},
    mem,
    net::IpAddr,
    time::Duration,
};

use c4_engine::Column;
use c4_protocol::{
    Code, Reason, Token, VERSION, Wish, clean_name,
    wire::{FromClient, FromServer},
};
use tracing::{debug, info, warn};

use crate::{
    Limits, allowance::Allowance, code_for_log, key::Key, referee::Referee, store::Record,
};
use room::OpenRoom;

/// Names a connection.
pub type Id = u64;

/// Where codes come from.
pub type Chance = Box<dyn FnMut() -> Option<u64> + Send>;

/// What has come of the messages so far. Store the changes before sending any of it.
#[derive(Default)]
pub struct Outcome {
    /// A room with no record has ended.
    pub changes: Vec<(Code, Option<Record>)>,
    pub messages: Vec<(Id, FromServer)>,
    pub hang_ups: Vec<Id>,
}

struct Connection {
    address: IpAddr,
    place: Option<(Code, Key)>,
}

#[derive(Default)]
struct Allowances {
    new_rooms: Allowance,
    guesses: Allowance,
}

pub struct Hub {
    limits: Limits,
    chance: Chance,
    rooms: HashMap<Code, OpenRoom>,
    /// So that a repeated `create` opens no second room.
    created: HashMap<Key, Code>,
    connections: HashMap<Id, Connection>,
    allowances: HashMap<IpAddr, Allowances>,
    to_store: BTreeSet<Code>,
    to_show: BTreeSet<Code>,
    replies: Vec<(Id, FromServer)>,
    hang_ups: Vec<Id>,
    /// The log has been told that there are all the rooms that there may be.
    has_warned: bool,
}

impl Hub {
    pub fn new(records: Vec<Record>, limits: Limits, chance: Chance) -> Self {
        let mut hub = Self {
            limits,
            chance,
            rooms: HashMap::new(),
            created: HashMap::new(),
            connections: HashMap::new(),
            allowances: HashMap::new(),
            to_store: BTreeSet::new(),
            to_show: BTreeSet::new(),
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
        self.step_out(id);
        self.connections.remove(&id);
    }

    pub fn receive(&mut self, id: Id, message: FromClient, now: Duration) {
        let Some(address) = self.connections.get(&id).map(|c| c.address) else {
            return;
        };
        let revision = message.revision();
        if let Err(reason) = self.obey(id, address, message, now) {
            debug!(%address, ?reason, "refused");
            let refusal = FromServer::refusal(reason, revision);
            self.replies.push((id, refusal));
        }
    }

    /// Ends the rooms that have been abandoned, and forgets addresses that owe nothing.
    pub fn sweep(&mut self, now: Duration) {
        let lifetime = self.limits.room_lifetime;
        let mut abandoned = Vec::new();
        for (&code, room) in &self.rooms {
            let age = now.saturating_sub(room.stored_at);
            if self.to_store.contains(&code) {
                // Its lifetime is about to begin again.
            } else if room.visitors.is_empty() && age >= lifetime {
                abandoned.push(code);
            } else if !room.visitors.is_empty() && age >= lifetime / 24 {
                // Or a killed server would take a quiet room for an abandoned one.
                self.to_store.insert(code);
            }
        }
        for code in abandoned {
            self.end_room(code, "expired");
        }
        self.allowances
            .retain(|_, left| !(left.new_rooms.is_full(now) && left.guesses.is_full(now)));
    }

    /// Each room that changed is stored and shown once, however often it changed.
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
        let shown = mem::take(&mut self.to_show);
        let rooms = shown.iter().filter_map(|code| self.rooms.get(code));
        let views = rooms.flat_map(OpenRoom::views);
        let snapshots = views.map(|(id, room)| (id, FromServer::Room(room)));
        outcome.messages = mem::take(&mut self.replies);
        outcome.messages.extend(snapshots);
        outcome.hang_ups = mem::take(&mut self.hang_ups);
        outcome
    }

    fn obey(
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
            FromClient::Create { token, name, .. } => {
                let code = self.create(address, &token, now)?;
                self.enter(id, code, Key::of(&token), &name)
            }
            FromClient::Join {
                code, token, name, ..
            } => {
                let key = Key::of(&token);
                self.check_guess(address, code, &key, now)?;
                self.enter(id, code, key, &name)
            }
            FromClient::Drop { revision, column } => {
                self.grant(id, revision, Wish::Drop(Column::from_number(column)?))
            }
            FromClient::Ask { revision, what } => self.grant(id, revision, Wish::Ask(what)),
            FromClient::Answer { revision, agree } => {
                let wish = if agree { Wish::Agree } else { Wish::Decline };
                self.grant(id, revision, wish)
            }
            FromClient::Resign { revision } => self.grant(id, revision, Wish::Resign),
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

    fn place(&mut self, id: Id) -> Result<(&mut OpenRoom, &Key), Reason> {
        let place = self.connections.get(&id).and_then(|c| c.place.as_ref());
        let (code, key) = place.ok_or(Reason::NotJoined)?;
        Ok((self.rooms.get_mut(code).ok_or(Reason::NotJoined)?, key))
    }

    fn create(&mut self, address: IpAddr, token: &Token, now: Duration) -> Result<Code, Reason> {
        let key = Key::of(token);
        if let Some(&code) = self.created.get(&key) {
            return Ok(code);
        }
        self.check_space()?;
        let left = &mut self.allowances.entry(address).or_default().new_rooms;
        if !left.take(self.limits.new_rooms, now) {
            return Err(Reason::TooManyRooms);
        }
        let mut codes = std::iter::from_fn(&mut self.chance).map(Code::from_random);
        let unused = codes.find(|code| !self.rooms.contains_key(code));
        let code = unused.ok_or(Reason::TooManyRooms)?;
        self.add_room(Referee::new(code, key), now);
        info!(code = %code_for_log(&code.letters()), %address, "room opened");
        Ok(code)
    }

    fn check_space(&mut self) -> Result<(), Reason> {
        let (rooms, most) = (self.rooms.len(), self.limits.rooms as usize);
        // A server that hovers at the limit warns once, not at each room that ends.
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

    /// With no guesses left a right code is refused too, or the refusal would tell which it was.
    /// A seat's own token is no guess, so a guesser cannot keep a neighbour from a game.
    fn check_guess(
        &mut self,
        address: IpAddr,
        code: Code,
        key: &Key,
        now: Duration,
    ) -> Result<(), Reason> {
        let room = self.rooms.get(&code);
        if room.is_some_and(|room| room.referee.seat_of(key).is_some()) {
            return Ok(());
        }
        let left = &mut self.allowances.entry(address).or_default().guesses;
        match room {
            Some(_) if left.has_any(self.limits.guesses, now) => Ok(()),
            None if left.take(self.limits.guesses, now) => Err(Reason::NoSuchRoom),
            _ => Err(Reason::TooManyGuesses),
        }
    }

    fn enter(&mut self, id: Id, code: Code, key: Key, name: &str) -> Result<(), Reason> {
        // Before anything changes, so that a refusal leaves the connection where it was.
        let room = self.rooms.get(&code).ok_or(Reason::NoSuchRoom)?;
        room.check_space(&key, self.limits.watchers)?;
        self.step_out(id);
        let room = self.rooms.get_mut(&code).ok_or(Reason::NoSuchRoom)?;
        if room.admit(id, &key, clean_name(name).trim_end().into()) {
            self.to_store.insert(code);
        }
        self.to_show.insert(code);
        if let Some(oldest) = room.surplus(&key) {
            self.disconnect(oldest);
            self.hang_ups.push(oldest);
        }
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.place = Some((code, key));
        }
        Ok(())
    }

    fn step_out(&mut self, id: Id) {
        let place = self.connections.get_mut(&id).and_then(|c| c.place.take());
        if let Some((code, _)) = place
            && let Some(room) = self.rooms.get_mut(&code)
        {
            room.visitors.retain(|(visitor, _)| *visitor != id);
            self.to_show.insert(code);
            if room.visitors.is_empty() {
                self.to_store.insert(code);
            }
        }
    }

    fn grant(&mut self, id: Id, revision: u64, wish: Wish) -> Result<(), Reason> {
        let (room, key) = self.place(id)?;
        room.referee.grant(key, revision, wish)?;
        let code = room.referee.code();
        self.to_store.insert(code);
        self.to_show.insert(code);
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
        leaving.into_iter().for_each(|id| self.show_out(id));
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
            for (id, _) in room.visitors {
                self.show_out(id);
            }
            info!(code = %code_for_log(&code.letters()), "room {why}");
        }
    }

    fn show_out(&mut self, id: Id) {
        self.step_out(id);
        self.replies.push((id, FromServer::Closed));
    }
}
