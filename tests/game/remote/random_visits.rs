//! Two devices with two tabs each do what people do, and nobody loses a seat or gains one unasked.

use accesskit::Role;

use super::{Server, hear_together};
use crate::table::{Machine, Table};

const SEEDS: u64 = 3;
const STEPS: usize = 30;
const TABS: [(usize, &str); 4] = [
    (0, "game.toml"),
    (0, "room.toml"),
    (1, "game.toml"),
    (1, "room.toml"),
];

struct Room {
    link: String,
    /// The devices that have Red and Yellow. With neither, the link is stale.
    seats: [Option<usize>; 2],
}

struct Tab {
    device: usize,
    machine: Machine,
    table: Option<Table>,
    room: Option<usize>,
}

/// The real tables, beside a plain account of who should sit where.
struct Friends {
    server: Server,
    rooms: Vec<Room>,
    tabs: Vec<Tab>,
}

/// Whether it has Red, and whether the other seat is taken; `None` outside a room.
fn seat_shown(table: &Table) -> Option<(bool, bool)> {
    let labels = table.names(Role::Label).concat();
    assert!(!labels.contains("You are watching"));
    let is_alone = labels.contains("Waiting for a friend") || labels.contains("has left");
    let is_seated = is_alone || labels.contains("Your friend is");
    is_seated.then(|| (labels.contains("You (Red)"), !is_alone))
}

impl Friends {
    fn new() -> Self {
        let server = Server::new();
        let devices = [(); 2].map(|()| server.page().machine);
        let tabs = TABS.map(|(device, game_file)| Tab {
            device,
            machine: devices[device].window(game_file),
            table: None,
            room: None,
        });
        Self {
            server,
            rooms: Vec::new(),
            tabs: tabs.into(),
        }
    }

    fn table(&mut self, tab: usize) -> &mut Table {
        let Tab { table, machine, .. } = &mut self.tabs[tab];
        table.get_or_insert_with(|| Table::on(machine))
    }

    /// Waits until every open tab shows what it should.
    fn expect(&mut self) {
        let (mut tables, mut expected) = (Vec::new(), Vec::new());
        for tab in &mut self.tabs {
            let seats = tab.room.map(|room| self.rooms[room].seats);
            let seat = seats.map(|seats| (seats[0] == Some(tab.device), !seats.contains(&None)));
            if let Some(table) = &mut tab.table {
                tables.push(table);
                expected.push(seat);
            }
        }
        let shows = |table: &Table, seat: Option<_>| match seat {
            Some(_) => seat_shown(table) == seat && table.dialog() != "Play on two devices",
            None => !table.mentions("onnecting") && !table.mentions("(Red)"),
        };
        hear_together(&mut tables, |tables| {
            tables
                .iter()
                .zip(&expected)
                .all(|(table, &seat)| shows(table, seat))
        });
        // A farewell has no sign on the screen, and must have arrived before its tab is closed.
        let frames = std::cell::Cell::new(0);
        hear_together(&mut tables, |_| frames.replace(frames.get() + 1) == 5);
        for table in tables.iter_mut().filter(|table| !table.dialog().is_empty()) {
            table.click("Close");
        }
    }

    fn give_up_seat(&mut self, tab: usize) {
        let (device, room) = (self.tabs[tab].device, self.tabs[tab].room);
        let Some(index) = room else { return };
        for seat in &mut self.rooms[index].seats {
            seat.take_if(|holder| *holder == device);
        }
        for tab in self
            .tabs
            .iter_mut()
            .filter(|tab| tab.device == device && tab.room == room)
        {
            tab.room = None;
        }
    }

    fn invite(&mut self, tab: usize) {
        let link = self.table(tab).invite();
        self.tabs[tab].room = Some(self.rooms.len());
        let seats = [Some(self.tabs[tab].device), None];
        self.rooms.push(Room { link, seats });
    }

    fn paste(&mut self, tab: usize, room: usize) {
        let link = self.rooms[room].link.clone();
        self.table(tab).paste(&link);
        let (device, seats) = (self.tabs[tab].device, self.rooms[room].seats);
        if seats == [None; 2] {
            let table = self.table(tab);
            table.hear_text("No game has that code. It may have ended.");
            return table.click("Close");
        }
        let own = seats.iter().position(|&holder| holder == Some(device));
        let seat = own.or(seats.iter().position(Option::is_none)).unwrap();
        self.rooms[room].seats[seat] = Some(device);
        self.tabs[tab].room = Some(room);
    }

    fn step(&mut self, chance: &mut fastrand::Rng) {
        let tab = chance.usize(..TABS.len());
        self.table(tab);
        self.expect();
        let is_seated = self.tabs[tab].room.is_some();
        let live: Vec<_> = (0..self.rooms.len())
            .filter(|&room| self.rooms[room].seats != [None; 2])
            .collect();
        match chance.u8(..10) {
            0 => self.tabs[tab].table = None,
            1 => {
                self.tabs[tab].table = None;
                self.table(tab);
            }
            2 if is_seated => {
                self.table(tab).choose(&["Leave", "Leave"]);
                self.give_up_seat(tab);
            }
            5 if is_seated => {
                self.table(tab).click("Step away");
                self.tabs[tab].room = None;
            }
            3 if !is_seated => self.invite(tab),
            // With the server away, both of a device's tabs follow one link.
            4 if let Some(&room) = chance.choice(&live) => {
                self.server.stop();
                for tab in [tab, tab ^ 1] {
                    if self.tabs[tab].room.is_none() {
                        self.paste(tab, room);
                    }
                }
                self.server.start();
            }
            _ if self.rooms.is_empty() => self.invite(tab),
            _ => self.paste(tab, chance.usize(..self.rooms.len())),
        }
        self.expect();
    }
}

#[test]
fn seats_outlast_reloads_tabs_links_and_restarts() {
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let (mut friends, mut chance) = (Friends::new(), fastrand::Rng::with_seed(seed));
        (0..STEPS).for_each(|_| friends.step(&mut chance));
        // Every seat that is still held can be had again, from a tab that has never been in it.
        for (room, seat) in friends.rooms.iter().flat_map(|room| [(room, 0), (room, 1)]) {
            if let Some(device) = room.seats[seat] {
                let machine = friends.tabs[device * 2].machine.window("unused.toml");
                machine.state().files.remove("unused.seats.toml");
                let mut table = Table::on(&machine);
                table.paste(&room.link);
                table.hear(|table| {
                    seat_shown(table) == Some((seat == 0, !room.seats.contains(&None)))
                });
            }
        }
    }
}
