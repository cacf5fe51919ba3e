//! Two tables and a real server between them.

mod leisure;
mod other_games;
mod random_activities;
mod random_table;
mod random_visits;
mod record;
mod seats;
mod shop;

use std::{
    net::TcpListener,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use accesskit::Role;
use bevy::prelude::*;
use c4_relay::{Config, Relay};
use connect_four::{
    Board, Ending,
    engine::{Player, Status},
};
use tempfile::TempDir;

use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    screens::{Tour, tour_each_language, tour_each_look},
    table::{LANGUAGES, Machine, Table, translations},
};

struct Server {
    relay: Option<Relay>,
    config: Config,
    url: String,
    _folder: TempDir,
}

impl Server {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::new(folder.path());
        let relay = Relay::start(config.clone()).unwrap();
        config.address = relay.address();
        Self {
            url: relay.url(),
            relay: Some(relay),
            config,
            _folder: folder,
        }
    }

    fn stop(&mut self) {
        self.relay = None;
    }

    fn start(&mut self) {
        self.relay = Some(Relay::start(self.config.clone()).unwrap());
    }

    /// A table that is a page of this server's.
    fn page(&self) -> Table {
        let machine = Machine::default();
        machine.state().site = Some(format!("{}index.html?moves=", self.url));
        Table::on(&machine)
    }
}

/// Runs at about the pace of the real clock, which the sockets keep to.
#[track_caller]
fn hear_together(tables: &mut [&mut Table], has_happened: impl Fn(&[&mut Table]) -> bool) {
    let give_up = Instant::now() + Duration::from_secs(60);
    while !has_happened(tables) {
        let labels = tables.iter().map(|table| table.names(Role::Label));
        assert!(
            Instant::now() < give_up,
            "still {:?}",
            labels.collect::<Vec<_>>()
        );
        thread::sleep(Duration::from_millis(5));
        tables.iter_mut().for_each(|table| table.update());
    }
}

impl Table {
    #[track_caller]
    fn hear(&mut self, has_happened: impl Fn(&Self) -> bool) {
        hear_together(&mut [self], |tables| has_happened(tables[0]));
    }

    #[track_caller]
    fn hear_text(&mut self, text: &str) {
        self.hear(|table| table.shows_text(text));
    }

    /// Opens a room, and returns its link.
    fn invite(&mut self) -> String {
        self.choose(&["Menu", "Play on two devices", "Invite a friend"]);
        let link = self.invitation();
        self.click("Close");
        link
    }

    /// Another window or tab of the same device.
    fn beside(&self, game_file: &'static str) -> Self {
        Self::on(&self.machine.window(game_file))
    }

    /// The link on the invitation, once that is shown.
    fn invitation(&mut self) -> String {
        let link = |table: &Self| {
            table
                .names(Role::Label)
                .into_iter()
                .find(|text| text.contains("?room="))
        };
        self.hear(|table| link(table).is_some());
        link(self).unwrap()
    }
}

/// It hangs up on everyone, as a host of plain files does.
pub fn site_without_rooms() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let site = format!("http://{}/", listener.local_addr().unwrap());
    thread::spawn(move || listener.incoming().for_each(drop));
    site
}

/// The host is a page, and the guest is the desktop program, given only the link.
fn friends(server: &Server) -> ([Table; 2], String) {
    let (mut host, mut guest) = (server.page(), Table::new());
    host.choose(&["Menu", "Play on two devices", "Your name"]);
    host.type_text("<b>Mei");
    host.click("Invite a friend");
    let link = host.invitation();
    guest.paste(&format!("Come and play ({link})!"));
    guest.hear_text("You are Yellow. Your friend is connected.");
    host.hear_text("You are Red. Your friend is connected.");
    assert_eq!(host.dialog() + &guest.dialog(), "");
    ([host, guest], link)
}

/// Each move by whoever has the turn, the first table being Red.
fn play(tables: &mut [Table; 2], columns: &str) {
    for column in columns.chars() {
        let moves = format!("{}{column}", tables[0].moves());
        tables[(moves.len() + 1) % 2].click_columns(&column.to_string());
        tables
            .iter_mut()
            .for_each(|table| table.hear(|table| table.moves() == moves));
    }
}

#[test]
fn friends_play_a_whole_game_and_a_rematch_that_both_agree_to() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    tables[1].click_columns("4");
    assert_eq!(
        (tables[1].announced(), tables[1].ghost()),
        ("It's not your turn!".into(), None)
    );
    play(&mut tables, "1");
    assert_eq!(tables[1].announced(), "Red, column 1, row 6");
    play(&mut tables, "212121");
    let [host, guest] = &mut tables;
    assert_eq!(
        (host.status(), guest.open_columns()),
        ("Red wins!".into(), "".into())
    );
    assert_eq!(guest.score(), "<b>Mei (Red) 1, You (Yellow) 0, draws 0");

    guest.click("Rematch");
    guest.hear_text("Waiting for your friend to agree…");
    host.hear_text("Your friend asks for a rematch.");
    assert_eq!(host.moves(), "1212121");
    host.click("Agree");
    host.hear(Table::is_empty);
    guest.hear_text("You are Red. Your friend is connected.");
    assert_eq!(
        host.score(),
        "Your friend (Red) 0, <b>Mei (Yellow) 1, draws 0"
    );
    tables.reverse();
    play(&mut tables, "44");
    tables[0].settle();
    tables[0].assert_discs_at_rest();
}

#[test]
fn taking_back_needs_consent_and_resigning_does_not() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "4455");
    let [host, guest] = &mut tables;
    for (answer, told) in [
        ("No", "Your friend said no."),
        ("Agree", "You are Red. Your friend is connected."),
    ] {
        host.type_text("u");
        host.hear_text("Waiting for your friend to agree…");
        guest.hear_text("Your friend asks to take back a move.");
        assert_eq!(guest.moves(), "4455");
        guest.click(answer);
        host.hear_text(told);
        guest.hear_text("You are Yellow. Your friend is connected.");
    }
    assert_eq!([host.moves(), guest.moves()], ["44"; 2]);
    host.choose(&["Resign", "Resign"]);
    guest.hear_text("Red has resigned.");
    assert_eq!(
        (guest.status(), guest.open_columns()),
        ("Yellow wins!".into(), "".into())
    );
}

#[test]
fn a_resignation_is_the_result_for_keys_the_review_and_an_embedder() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "1122");
    let [host, guest] = &mut tables;
    host.choose(&["Resign", "Resign"]);
    guest.hear_text("Red has resigned.");
    let board = guest.app.world().resource::<Board>();
    assert_eq!(board.ending(), Some(Ending::Resignation(Player::Red)));
    assert_eq!(board.status(), Status::Won(Player::Yellow));
    guest.press(&[KeyCode::KeyT]);
    assert_eq!(guest.announced(), "Yellow wins!");
    guest.click("Review");
    guest.wait_for_review();
    guest.choose(&["Previous move", "Done"]);
    assert!(
        guest.shows_text("Red has resigned."),
        "the study leads back to the room"
    );
}

#[test]
fn resign_keeps_its_focus_when_the_friend_asks_for_something() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "44");
    let [host, guest] = &mut tables;
    host.request(
        accesskit::Action::Focus,
        host.button("Resign").entity.to_bits(),
        None,
    );
    guest.type_text("u");
    host.hear_text("Agree");
    assert_eq!(host.focused(), "Resign");
}

#[test]
fn a_rematch_that_both_friends_ask_for_is_one_rematch() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "1212121");
    let [host, guest] = &mut tables;
    host.click("Rematch");
    guest.click("Rematch");
    hear_together(&mut [host, guest], |both| {
        both[0].shows_text("You are Yellow. Your friend is connected.")
            && both[1].shows_text("You are Red. Your friend is connected.")
    });
}

#[test]
fn a_third_visitor_joins_by_the_code_and_only_watches() {
    let server = Server::new();
    let (mut tables, link) = friends(&server);
    play(&mut tables, "4");
    let mut watcher = server.page();
    watcher.choose(&["Menu", "Play on two devices", "Code or link"]);
    watcher.type_text(&link[link.len() - 8..].to_lowercase());
    watcher.click("Join");
    watcher.hear_text("You are watching.");
    watcher.type_text("3nu");
    assert_eq!(watcher.open_columns(), "");
    play(&mut tables, "5");
    watcher.hear(|table| table.moves() == "45");
}

#[test]
fn a_restart_of_either_end_returns_to_the_same_seat_and_position() {
    let mut server = Server::new();
    let (mut tables, link) = friends(&server);
    play(&mut tables, "445");
    let [mut host, guest] = tables;
    let machine = guest.machine.clone();
    let seats = machine.file("game.seats.toml");
    let token = seats.split("token = \"").nth(1).unwrap();
    assert!(!link.contains(&token[..8]));
    drop(guest);
    host.hear_text("Your friend is not connected.");
    let mut guest = Table::on(&machine);
    guest.hear_text("You are Yellow. Your friend is connected.");
    assert_eq!(guest.moves(), "445");

    server.stop();
    guest.hear_text("Reconnecting…");
    guest.click_columns("6");
    server.start();
    guest.hear(|table| table.moves() == "4456");
    host.hear(|table| table.moves() == "4456");
}

#[test]
fn leaving_frees_the_seat_and_brings_back_the_game_that_was_on_the_screen() {
    let server = Server::new();
    let (mut host, mut guest) = (server.page(), Table::after("777"));
    host.choose(&["Menu", "Play on two devices", "Invite a friend"]);
    guest.paste(&host.invitation());
    guest.hear_text("Resign");
    host.hear(|table| table.dialog().is_empty());
    guest.choose(&["Leave", "Leave"]);
    assert_eq!(
        (guest.moves(), guest.restart().moves()),
        ("777".into(), "777".into())
    );
    host.hear(|table| table.mentions("Your friend has left."));
}

#[test]
fn with_no_server_the_menu_says_how_to_get_one_and_offers_a_link() {
    for site in [None, Some(site_without_rooms())] {
        let mut table = Table::after("44");
        table.machine.state().site = site;
        table.choose(&["Menu", "Play on two devices", "Invite a friend"]);
        table.hear(|table| table.mentions("run \"c4 serve\""));
        table.choose(&["Play by link"]);
        assert_eq!(
            (table.dialog(), table.moves()),
            ("Share".into(), "44".into())
        );
    }
}

#[test]
fn a_key_tries_a_lost_server_again_without_the_wait() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/?room=BCDFGHJK", listener.local_addr().unwrap());
    let (knock, knocks) = mpsc::channel();
    thread::spawn(move || listener.incoming().try_for_each(|_| knock.send(())));
    let mut table = Table::new();
    table.paste(&link);
    // Left alone, ten tries take over half a minute, and these frames come to under 20 seconds.
    let mut tries = 0;
    let has_hurried = (0..500).any(|_| {
        thread::sleep(Duration::from_millis(10));
        table.press(&[KeyCode::KeyT]);
        tries += knocks.try_iter().count();
        tries >= 10
    });
    assert!(has_hurried, "{tries} tries");
}

#[test]
fn the_desktop_program_is_told_its_server_once_and_a_bad_code_is_explained() {
    let server = Server::new();
    let mut table = Table::new();
    table.choose(&["Menu", "Play on two devices", "Code or link"]);
    table.type_text("BCDF-GHJ");
    table.click("Join");
    assert!(table.mentions("A code has 8 letters"));
    table.choose(&["Back", "Code or link"]);
    table.type_text("K");
    table.click("Join");
    assert!(table.mentions("needs the server's address"));
    table.choose(&["Back", "The server's address"]);
    table.type_text(
        server
            .url
            .trim_start_matches("http://")
            .trim_end_matches('/'),
    );
    table.click("Join");
    table.hear_text("No game has that code. It may have ended.");
    let mut table = table.restart();
    table.choose(&["Menu", "Play on two devices", "Invite a friend"]);
    assert!(
        table
            .invitation()
            .starts_with(server.url.trim_end_matches('/'))
    );
}

#[test]
fn both_versions_of_the_seats_file_open_whole() {
    let server = Server::new();
    for fixture in [
        include_str!("../fixtures/seats-1.toml"),
        include_str!("../fixtures/seats-2.toml"),
    ] {
        let fixture = fixture.replace("https://tea.example/", &server.url);
        let mut table = Table::on(&Machine::with_file("game.seats.toml", fixture));
        assert_eq!(table.dialog(), "Play on two devices");
        table.hear_text("No game has that code. It may have ended.");
        let kept = table.machine.file("game.seats.toml");
        assert!(kept.contains("ZXWVTSRQ") && kept.contains("BCDFGHJK"));
        assert_eq!(table.restart().dialog(), "");
    }
}

#[test]
fn every_screen_of_a_room_suits_every_size() {
    let server = Server::new();
    let walk = |tour: &mut Tour, settings: &str| {
        let (mut host, mut guest) = (Table::with_settings(settings), Table::new());
        host.machine.state().site = Some(server.url.clone());
        tour.visit(&mut host, &["menu", "friend"]);
        host.follow(&["invite"]);
        guest.paste(&host.invitation());
        tour.look(&mut host, "invitation");
        hear_together(&mut [&mut host, &mut guest], |both| {
            both.iter().all(|table| table.dialog().is_empty())
        });
        let (host, guest) = (&mut host, &mut guest);
        host.type_text("1");
        guest.hear(|table| table.moves() == "1");
        guest.type_text("2");
        hear_together(&mut [host, guest], |both| {
            both.iter().all(|table| table.moves() == "12")
        });
        tour.look(host, "room");
        guest.type_text("u");
        host.hear(|table| translations("agree").any(|agree| table.has_button(agree)));
        tour.look(host, "request");
        host.follow(&["decline"]);
        host.hear(|table| !translations("agree").any(|agree| table.has_button(agree)));
        tour.visit(host, &["resign"]);
        host.follow(&["resign"]);
        host.hear(|table| table.app.world().resource::<Board>().ending().is_some());
        tour.look(host, "result in a room");
        tour.visit(host, &["leave"]);
        host.follow(&["close", "step-away"]);
        host.follow(&["menu", "friend", "invite"]);
        host.invitation();
        host.follow(&["close", "step-away", "menu", "friend"]);
        tour.visit(host, &["friends-games"]);
        tour.visit(host, &["close"]);
    };
    tour_each_look(walk);
    tour_each_language(walk);
}

#[test]
fn the_room_and_its_pages_fit_in_every_language() {
    let server = Server::new();
    let ([mut table, _friend], _) = friends(&server);
    for language in LANGUAGES {
        for screen @ (width, height, ratio) in [SCREENS[1], SCREENS[2]] {
            table.resize(width, height, ratio);
            table.choose_language(language);
            table.follow(&["menu", "friend"]);
            assert_nothing_is_clipped(&table, screen);
            table.press(&[KeyCode::KeyM]);
            assert_nothing_is_clipped(&table, screen);
        }
    }
}
