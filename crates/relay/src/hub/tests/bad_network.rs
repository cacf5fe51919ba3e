//! These tests run real sessions and a real hub over a seeded network that drops, repeats and
//! delays messages, and cuts connections.

use c4_protocol::{Action, Favour, Seat, Session};
use fastrand::Rng;

use super::*;

const SEEDS: u64 = 200;
const STEP: Duration = Duration::from_millis(250);
const STORMY_STEPS: usize = 1200;
/// The calm lasts long enough for the longest delay, for a dead connection to be noticed, and for
/// the longest back-off.
const CALM_STEPS: usize = 240;

enum Packet {
    ToServer(String),
    ToClient(String),
}

struct Client {
    session: Session,
    socket: Option<Id>,
    seat: Option<Seat>,
    newest_seen: u64,
}

struct World {
    random_source: Rng,
    is_stormy: bool,
    server: Server,
    clients: Vec<Client>,
    sockets_opened: Id,
    in_flight: Vec<(Duration, Id, Packet)>,
    /// This holds the stored room at each revision.
    history: Vec<Room>,
    /// This records each wish with the revision at which it was made.
    wishes: Vec<(u64, Wish)>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut world = Self {
            random_source: Rng::with_seed(seed),
            is_stormy: true,
            server: Server::new(),
            clients: Vec::new(),
            sockets_opened: 0,
            in_flight: Vec::new(),
            history: Vec::new(),
            wishes: Vec::new(),
        };
        world.arrive(Session::create("Mei", Default::default()));
        world
    }

    fn arrive(&mut self, session: Session) {
        self.clients.push(Client {
            session,
            socket: None,
            seat: None,
            newest_seen: 0,
        });
    }

    fn storm_strikes(&mut self, one_in: u32) -> bool {
        self.is_stormy && self.random_source.u32(..one_in) == 0
    }

    fn step(&mut self) {
        self.server.now += STEP;
        if self.storm_strikes(400) {
            self.server.restart();
        }
        if let [host] = &self.clients[..]
            && let Some(code) = host.session.room().map(|room| room.code)
        {
            self.arrive(Session::join(code, "Tom"));
            self.arrive(Session::join(code, "Ana"));
        }
        for client in 0..self.clients.len() {
            self.disturb(client);
            if self.storm_strikes(2) {
                self.make_a_wish(client);
            }
            self.run_actions(client);
        }
        let now = self.server.now;
        let due = self.in_flight.extract_if(.., |(at, ..)| *at <= now);
        for (_, socket, packet) in due.collect::<Vec<_>>() {
            self.deliver(socket, packet);
        }
    }

    /// Either end of a connection can go without the other hearing of it.
    fn disturb(&mut self, client: usize) {
        if let Some(socket) = self.clients[client].socket
            && self.storm_strikes(200)
        {
            self.server.hub.disconnect(socket);
            self.answer();
        }
        if self.storm_strikes(100) {
            self.clients[client].socket = None;
            self.clients[client].session.disconnected(self.server.now);
        }
        if let Some(ticket) = self.clients[client].session.ticket()
            && self.storm_strikes(300)
        {
            self.clients[client].socket = None;
            self.clients[client].session = Session::resume(ticket, "Reloaded");
        }
    }

    fn make_a_wish(&mut self, client: usize) {
        let session = &mut self.clients[client].session;
        let wish = match self.random_source.usize(..100) {
            0 => Wish::Resign,
            1 => Wish::Ask(Favour::Rematch),
            2..5 => Wish::Ask(Favour::Undo),
            5..10 => Wish::Decline,
            10..40 => Wish::Agree,
            number => Wish::Play(Column::ALL[number % Column::COUNT].into()),
        };
        if session.wish(wish).is_ok() {
            self.wishes.push((session.room().unwrap().revision, wish));
        }
    }

    /// A session is polled only at its deadline, as a game that sleeps would poll it.
    fn run_actions(&mut self, client: usize) {
        let now = self.server.now;
        while self.clients[client]
            .session
            .deadline()
            .expect("it has ended")
            <= now
        {
            let action = self.clients[client].session.poll(now);
            match action.expect("it woke for nothing") {
                Action::Open => self.open(client),
                Action::Close => self.clients[client].socket = None,
                Action::Send(text) => {
                    let socket = self.clients[client].socket.expect("it has no socket");
                    self.post(socket, || Packet::ToServer(text.clone()));
                }
            }
        }
    }

    fn open(&mut self, client: usize) {
        self.sockets_opened += 1;
        let socket = self.sockets_opened;
        assert_eq!(self.clients[client].socket.replace(socket), None);
        self.server.hub.connect(socket, CAFE);
        let hello = FromServer::Hello {
            version: VERSION,
            token: token(socket),
            site: None,
        };
        self.post(socket, || Packet::ToClient(hello.to_string()));
    }

    fn post(&mut self, socket: Id, packet: impl Fn() -> Packet) {
        let copies = u32::from(!self.storm_strikes(8)) + u32::from(self.storm_strikes(5));
        for _ in 0..copies {
            let longest = if self.storm_strikes(6) { 40 } else { 1 };
            let at = self.server.now + STEP * self.random_source.u32(..=longest);
            self.in_flight.push((at, socket, packet()));
        }
    }

    fn deliver(&mut self, socket: Id, packet: Packet) {
        let now = self.server.now;
        match packet {
            Packet::ToServer(text) => {
                self.server.hub.receive(socket, text.parse().unwrap(), now);
                // The server is killed between applying a message and storing it.
                if self.storm_strikes(300) {
                    self.server.restart();
                }
                self.answer();
            }
            Packet::ToClient(text) => {
                if let Some(client) = self.clients.iter_mut().find(|c| c.socket == Some(socket)) {
                    client.session.receive(&text, now);
                    client.check_against(&self.history);
                }
            }
        }
    }

    fn answer(&mut self) {
        for (socket, message) in self.server.commit_and_send() {
            self.post(socket, || Packet::ToClient(message.to_string()));
        }
        let [record] = &self.server.records()[..] else {
            return assert!(self.server.disk.is_empty(), "a second room was opened");
        };
        let room = record.room.view();
        if room.revision == self.history.len() as u64 {
            self.check_that_it_was_wished(&room);
            self.history.push(room);
        }
    }

    /// Each new disc is one that a player chose while looking at the room just before it.
    fn check_that_it_was_wished(&self, room: &Room) {
        if let Some(before) = self.history.last()
            && let Some([disc]) = room.game.discs().get(before.game.discs().len()..)
        {
            let wish = (before.revision, Wish::Play(disc.cell.column.into()));
            assert!(self.wishes.contains(&wish), "nobody made {wish:?}");
        }
    }
}

impl Client {
    fn check_against(&mut self, history: &[Room]) {
        let Some(room) = self.session.room() else {
            return;
        };
        assert_eq!(play_of(room), play_of(&history[room.revision as usize]));
        assert!(room.revision >= self.newest_seen, "the room went back");
        assert!(
            self.seat.is_none() || self.seat == room.you,
            "a seat was lost"
        );
        (self.newest_seen, self.seat) = (room.revision, room.you);
    }
}

/// Returns the room without the details of who is present.
fn play_of(room: &Room) -> Room {
    Room {
        you: None,
        seats: [None, None],
        watchers: 0,
        ..room.clone()
    }
}

#[test]
fn everyone_ends_on_the_servers_board() {
    let mut revisions = 0;
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..STORMY_STEPS).for_each(|_| world.step());
        world.is_stormy = false;
        (0..CALM_STEPS).for_each(|_| world.step());

        let truth = world.server.records()[0].room.view();
        for Client { session, .. } in &world.clients {
            assert!(session.is_connected());
            assert_eq!(session.pending(), None);
            assert_eq!(play_of(session.room().unwrap()), play_of(&truth));
        }
        let seated = world.clients.iter().filter_map(|client| client.seat);
        assert_eq!(seated.map(Seat::index).collect::<Vec<_>>(), [0, 1]);
        revisions += truth.revision;
    }
    println!("{revisions} changes in all");
    assert!(revisions > 20 * SEEDS, "the storm let too little be played");
}
