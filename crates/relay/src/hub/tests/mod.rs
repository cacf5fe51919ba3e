//! These tests run the rooms without sockets, on a clock that the test controls.

mod bad_network;
mod leisure;
mod lifetime;
mod limits;
mod presence;

use std::{collections::BTreeMap, net::Ipv4Addr};

use c4_protocol::Room;

use c4_engine::Column;

use super::*;

const CAFE: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
const ELSEWHERE: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 2));

/// This holds a hub, and a simulated disk that survives the hub's restarts.
struct Server {
    hub: Hub,
    disk: BTreeMap<Code, String>,
    now: Duration,
    heard: HashMap<Id, FromServer>,
    hung_up: Vec<Id>,
}

impl Server {
    fn new() -> Self {
        Self::with(Limits::default())
    }

    fn with(limits: Limits) -> Self {
        Self {
            hub: Hub::new(Vec::new(), limits, random_source()),
            disk: BTreeMap::new(),
            now: Duration::from_secs(1_800_000_000),
            heard: HashMap::new(),
            hung_up: Vec::new(),
        }
    }

    fn records(&self) -> Vec<Record> {
        let stored = self.disk.values();
        stored.map(|r| serde_json::from_str(r).unwrap()).collect()
    }

    fn restart(&mut self) {
        self.hub = Hub::new(self.records(), self.hub.limits, random_source());
    }

    fn commit_and_send(&mut self) -> Vec<(Id, FromServer)> {
        let outcome = self.hub.take_outcome(self.now);
        for (code, record) in outcome.changes {
            match record {
                Some(record) => self
                    .disk
                    .insert(code, serde_json::to_string(&record).unwrap()),
                None => self.disk.remove(&code),
            };
        }
        self.hung_up.extend(outcome.hang_ups);
        self.heard.extend(outcome.messages.clone());
        outcome.messages
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.hub.sweep(self.now);
        self.commit_and_send();
    }

    fn disconnect(&mut self, id: Id) {
        self.hub.disconnect(id);
        self.commit_and_send();
    }

    /// A connection that the test has not given an IP address gets the café's.
    fn send(&mut self, id: Id, message: FromClient) -> Result<(), Reason> {
        if !self.hub.connections.contains_key(&id) {
            self.hub.connect(id, CAFE);
        }
        self.heard.remove(&id);
        self.hub.receive(id, message, self.now);
        self.commit_and_send();
        match self.heard[&id] {
            FromServer::Refused { code, .. } => Err(code),
            _ => Ok(()),
        }
    }

    fn create(&mut self, id: Id) -> Result<Code, Reason> {
        self.create_as(id, id)
    }

    fn create_as(&mut self, id: Id, person: Id) -> Result<Code, Reason> {
        let create = FromClient::Create {
            start: Default::default(),
            version: VERSION,
            token: token(person),
            name: String::new(),
        };
        self.send(id, create).map(|()| self.room(id).code)
    }

    fn join(&mut self, id: Id, code: Code) -> Result<(), Reason> {
        self.join_as(id, id, code)
    }

    fn join_as(&mut self, id: Id, person: Id, code: Code) -> Result<(), Reason> {
        self.join_in(Manner::default(), [id, person], code)
    }

    fn join_in(&mut self, manner: Manner, [id, person]: [Id; 2], code: Code) -> Result<(), Reason> {
        let join = FromClient::Join {
            manner,
            version: VERSION,
            code,
            token: token(person),
            name: String::new(),
        };
        self.send(id, join)
    }

    /// Opens a room in which connections 0 and 1 have seats, and connection 2 watches.
    fn full_room(&mut self) -> Code {
        let code = self.create(0).unwrap();
        self.join(1, code).unwrap();
        self.join(2, code).unwrap();
        code
    }

    #[track_caller]
    fn room(&self, id: Id) -> &Room {
        match &self.heard[&id] {
            FromServer::Room(room) => room,
            other => panic!("{other:?}"),
        }
    }
}

/// Gives the same codes each time, so that after a restart the first codes are already taken.
fn random_source() -> RandomSource {
    let mut numbers = 1..;
    Box::new(move || numbers.next())
}

fn token(person: Id) -> Token {
    Token::from_random(u128::from(person).to_be_bytes())
}
