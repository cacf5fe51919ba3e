//! Runs the thread that owns the rooms. All events that arrive during one database commit share the
//! next commit.

use std::{
    collections::HashMap,
    net::IpAddr,
    thread,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use c4_protocol::wire::FromClient;
use tokio::sync::{
    mpsc::{Receiver, Sender},
    oneshot,
};

use crate::{
    Error,
    hub::{Hub, Id},
    store::{Record, Store},
};

/// This many events may wait for the thread. A socket stops reading while the queue is full.
pub const QUEUE: usize = 4096;

/// Under load, commits start at least this far apart, because a disk that is synced without a break
/// stalls.
const BUSY_PACE: Duration = Duration::from_millis(12);

pub enum Event {
    /// A connection has opened. Dropping its sender closes the connection.
    Connected(Id, IpAddr, Sender<String>),
    Received(Id, FromClient),
    Disconnected(Id),
    Sweep,
    /// `/health` sends this event, and the thread answers at once to show that it is not stuck.
    Probe(oneshot::Sender<()>),
}

/// Returns the time at which the rooms' clock starts, which is that of the last stored change. The
/// clock runs only while the server does, so neither a weekend switched off nor a wrong date ends a
/// room.
pub fn starting_time(records: &[Record]) -> Duration {
    let today = || SystemTime::now().duration_since(UNIX_EPOCH);
    let latest = records.iter().map(|record| record.stored_at).max();
    latest.map_or_else(|| today().unwrap_or_default(), Duration::from_secs)
}

pub struct RoomThread {
    hub: Hub,
    store: Store,
    outboxes: HashMap<Id, Sender<String>>,
}

impl RoomThread {
    pub fn new(hub: Hub, store: Store) -> Self {
        Self {
            hub,
            store,
            outboxes: HashMap::new(),
        }
    }

    /// Handles events until every sender has gone or a commit fails. A change that was not stored
    /// is never sent to a client.
    pub fn run(mut self, mut events: Receiver<Event>, clock: Duration) -> Result<(), Error> {
        let started = Instant::now();
        let mut batch = vec![Event::Sweep];
        loop {
            let (began, is_busy) = (started.elapsed(), batch.len() > 2);
            self.handle_batch(batch.drain(..), clock.saturating_add(began))?;
            if is_busy {
                thread::sleep((began + BUSY_PACE).saturating_sub(started.elapsed()));
            }
            if events.blocking_recv_many(&mut batch, QUEUE) == 0 {
                return Ok(());
            }
        }
    }

    fn handle_batch(
        &mut self,
        batch: impl Iterator<Item = Event>,
        now: Duration,
    ) -> Result<(), Error> {
        for event in batch {
            match event {
                Event::Connected(id, address, outbox) => {
                    self.outboxes.insert(id, outbox);
                    self.hub.connect(id, address);
                }
                Event::Received(id, message) => self.hub.receive(id, message, now),
                Event::Probe(answer) => _ = answer.send(()),
                Event::Disconnected(id) => self.hang_up(id),
                Event::Sweep => self.hub.sweep(now),
            }
        }
        // Disconnecting a slow reader changes its room, so the others in that room need another
        // snapshot.
        while self.commit_and_send(now)? {}
        Ok(())
    }

    /// Stores the changes and then sends the messages. Returns whether any client was disconnected.
    fn commit_and_send(&mut self, now: Duration) -> Result<bool, Error> {
        let outcome = self.hub.take_outcome(now);
        self.store.commit(&outcome.changes)?;
        let mut hang_ups = outcome.hang_ups;
        for (id, message) in outcome.messages {
            let outbox = self.outboxes.get(&id);
            if outbox.is_some_and(|outbox| outbox.try_send(message.to_string()).is_err()) {
                hang_ups.push(id);
            }
        }
        hang_ups.iter().for_each(|&id| self.hang_up(id));
        Ok(!hang_ups.is_empty())
    }

    fn hang_up(&mut self, id: Id) {
        self.outboxes.remove(&id);
        self.hub.disconnect(id);
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use c4_protocol::{Code, Token, VERSION, wire::FromServer};
    use tokio::sync::mpsc;

    use super::*;
    use crate::Limits;

    #[test]
    fn a_reader_who_falls_behind_is_dropped_and_the_rest_hear_everything() {
        let folder = tempfile::tempdir().unwrap();
        let (store, records) = Store::open(folder.path()).unwrap();
        let hub = Hub::new(records, Limits::default(), Box::new(|| Some(0)));
        let mut room_thread = RoomThread::new(hub, store);
        let mut handle_batch = |event| {
            room_thread
                .handle_batch([event].into_iter(), Duration::ZERO)
                .unwrap()
        };

        let [(quick, mut heard), (slow, never_read)] = [9, 1].map(mpsc::channel);
        handle_batch(Event::Connected(0, Ipv4Addr::LOCALHOST.into(), quick));
        handle_batch(Event::Connected(1, Ipv4Addr::LOCALHOST.into(), slow));
        let create = FromClient::Create {
            start: Default::default(),
            version: VERSION,
            token: Token::from_random([0; 16]),
            name: String::new(),
        };
        let join = FromClient::Join {
            manner: Default::default(),
            version: VERSION,
            code: Code::from_random(0),
            token: Token::from_random([1; 16]),
            name: String::new(),
        };
        let (revision, column) = (0, 4);
        handle_batch(Event::Received(0, create));
        handle_batch(Event::Received(1, join));
        handle_batch(Event::Received(0, FromClient::Drop { revision, column }));

        assert!(never_read.is_closed());
        let seen = std::iter::from_fn(|| match heard.try_recv().ok()?.parse() {
            Ok(FromServer::Room(room)) => {
                Some((room.revision, room.seats[1].as_ref().map(|s| s.connected)))
            }
            other => panic!("{other:?}"),
        });
        let (here, gone) = (Some(true), Some(false));
        let expected = [(0, None), (0, here), (1, here), (1, gone)];
        assert_eq!(seen.collect::<Vec<_>>(), expected);
    }
}
