//! These tests send SIGKILL while the server starts, and while four games are played as fast as it
//! answers.

use std::{
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use c4_engine::Status;
use c4_protocol::{
    Code, Favour, Reason, Room, Seat, Token,
    wire::{FromClient, FromServer},
};

use crate::process::{Client, Server, serve_in};

/// The server is killed this many times in a first start, again in a later start, and again during
/// play.
const KILLS: usize = 100;
const GAMES: u8 = 4;
/// Every round is this draw and then two requests for a rematch, so the board can be worked out
/// from the room's revision.
const DRAW: &str = "321431145545262543616772774732621667533514";
const ROUND: u64 = DRAW.len() as u64 + 2;

struct Table {
    tokens: [Token; 2],
    code: Option<Code>,
    acknowledged: u64,
    /// This counts the kills that fell between a move's commit and its answer.
    stored_unanswered: u64,
}

impl Table {
    fn new(number: u8) -> Self {
        Self {
            tokens: [0, GAMES].map(|seat| Token::from_random([number + seat; 16])),
            code: None,
            acknowledged: 0,
            stored_unanswered: 0,
        }
    }

    fn sit_down(&mut self, server: &Server) -> ([Client; 2], Room) {
        let mut clients = Seat::ALL.map(|_| server.connect());
        let [_, room] = Seat::ALL.map(|seat| {
            let room = clients[seat.index()].enter(self.code, &self.tokens[seat.index()], "");
            assert_eq!(room.you, Some(seat));
            self.code = Some(room.code);
            room
        });
        let unanswered = room.revision.checked_sub(self.acknowledged);
        assert!(
            matches!(unanswered, Some(0 | 1)),
            "{} became {room:?}",
            self.acknowledged
        );
        self.stored_unanswered += room.revision - self.acknowledged;
        self.acknowledge(&room);
        (clients, room)
    }

    fn acknowledge(&mut self, room: &Room) {
        let played = DRAW.len().min((room.revision % ROUND) as usize);
        assert_eq!(room.game.to_string(), DRAW[..played]);
        assert_eq!(u64::from(room.round), room.revision / ROUND + 1);
        self.acknowledged = room.revision;
    }

    /// Plays the next move and returns the room, or `None` if the server dies first.
    fn play(&mut self, clients: &mut [Client; 2], room: &Room) -> Option<Room> {
        let (revision, what) = (room.revision, Favour::Rematch);
        let (seat, message) = match room.status() {
            Status::Turn(colour) => {
                let column = (DRAW.as_bytes()[room.game.discs().len()] - b'0').into();
                (room.seat(colour), FromClient::Drop { revision, column })
            }
            _ => {
                let seat = room.request.map_or(Seat::First, |first| first.by.other());
                (seat, FromClient::Ask { revision, what })
            }
        };
        let client = &mut clients[seat.index()];
        client.send(message)?;
        loop {
            match client.next()? {
                FromServer::Room(room) if room.revision > revision => {
                    self.acknowledge(&room);
                    return Some(room);
                }
                FromServer::Room(_) => {}
                FromServer::Refused {
                    code: Reason::TooFast,
                    ..
                } => return None,
                other => panic!("{other:?}"),
            }
        }
    }
}

fn kill_after(wait: Duration, folder: &Path) {
    let mut process = serve_in(folder).args(["--port", "0"]).spawn().unwrap();
    thread::sleep(wait);
    process.kill().unwrap();
    process.wait().unwrap();
}

/// Measures how long a first start takes on this machine.
fn time_to_start() -> Duration {
    let (folder, began) = (tempfile::tempdir().unwrap(), Instant::now());
    let _server = Server::start(&mut serve_in(folder.path()));
    began.elapsed()
}

#[test]
fn it_starts_cleanly_after_a_kill_at_any_moment_of_its_first_start() {
    let (mut chance, start) = (fastrand::Rng::with_seed(8), time_to_start());
    for _ in 0..KILLS {
        let folder = tempfile::tempdir().unwrap();
        kill_after(start.mul_f32(chance.f32()), folder.path());
        let mut server = Server::start(&mut serve_in(folder.path()));
        Table::new(0).sit_down(&server);
        let log = server.log_until("started");
        assert!(!log.contains("damaged"), "{log}");
    }
}

#[test]
fn no_acknowledged_move_is_lost_in_kills_during_play_and_during_the_repair_after_one() {
    let (folder, start) = (tempfile::tempdir().unwrap(), time_to_start());
    let mut chance = fastrand::Rng::with_seed(7);
    let mut tables: Vec<_> = (0..GAMES).map(Table::new).collect();
    for _ in 0..KILLS {
        kill_after(start.mul_f32(chance.f32()), folder.path());
        let server = Server::start(&mut serve_in(folder.path()));
        let seated: Vec<_> = tables.iter_mut().map(|t| t.sit_down(&server)).collect();
        let (progress, moves) = mpsc::channel();
        thread::scope(|scope| {
            for (table, (mut clients, mut room)) in tables.iter_mut().zip(seated) {
                let progress = progress.clone();
                scope.spawn(move || {
                    while let Some(next) = table.play(&mut clients, &room) {
                        room = next;
                        _ = progress.send(());
                    }
                });
            }
            drop(progress);
            assert!(moves.iter().nth(chance.usize(..20)).is_some());
            // The random pause lets the kill land anywhere in a commit, not only just after one.
            thread::sleep(Duration::from_micros(chance.u64(..5000)));
            drop(server);
        });
    }
    let server = Server::start(&mut serve_in(folder.path()));
    for table in &mut tables {
        table.sit_down(&server);
        let (all, unanswered) = (table.acknowledged, table.stored_unanswered);
        println!("{all} changes, of which {unanswered} were stored but not answered");
    }
}
