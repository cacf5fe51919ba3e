//! A seat belongs to the device, and only its holder gives it up.

use bevy::prelude::*;
use connect_four::engine::Player;

use super::{Server, friends, hear_together, play};
use crate::table::{Machine, Table};

const AS_RED: &str = "You are Red. Your friend is connected.";
const AS_YELLOW: &str = "You are Yellow. Your friend is connected.";

#[test]
fn ones_own_invitation_leads_back_to_ones_own_seat_from_any_window() {
    let server = Server::new();
    let ([host, _guest], link) = friends(&server);
    let mut tab = host.beside("room.toml");
    drop(host);
    tab.paste(&link);
    tab.hear_text(AS_RED);
}

#[test]
fn ones_own_invitation_does_not_offer_the_other_seat() {
    let server = Server::new();
    let mut host = server.page();
    let link = host.invite();
    let mut tab = host.beside("room.toml");
    tab.paste(&link);
    tab.hear(|table| table.mentions("Waiting for a friend"));
    tab.click("Invite a friend");
    assert!(tab.has_button("Copy link") && !tab.has_button("Take the free seat"));
}

#[test]
fn a_desktop_knows_its_invitation_under_the_servers_public_address() {
    let mut server = Server::new();
    server.stop();
    server.config.public_url = server.url.replace("127.0.0.1", "localhost").parse().ok();
    server.start();
    let mut host = Table::new();
    host.choose(&["Menu", "Play on two devices", "The server's address"]);
    host.type_text(&server.url);
    host.click("Invite a friend");
    let (link, mut window) = (host.invitation(), host.beside("room.toml"));
    assert!(link.contains("localhost"));
    window.paste(&link);
    window.hear(|table| table.mentions("Waiting for a friend"));
}

#[test]
fn a_watcher_can_take_a_seat_that_comes_free() {
    let server = Server::new();
    let ([_host, mut guest], link) = friends(&server);
    let mut watcher = server.page();
    watcher.paste(&link);
    watcher.hear_text("You are watching.");
    guest.choose(&["Leave", "Leave"]);
    hear_together(&mut [&mut guest, &mut watcher], |both| {
        both[1].mentions("Take the free seat")
    });
    let mut watcher = watcher.restart();
    watcher.hear_text("You are watching.");
    watcher.click("Take the free seat");
    watcher.hear_text(AS_YELLOW);
}

#[test]
fn another_rooms_link_keeps_this_seat_and_a_failed_join_changes_nothing() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    let mut stranger = server.page();
    let (live, dead) = (stranger.invite(), format!("{}?room=BBBBBBBB", server.url));
    let guest = &mut tables[1];
    guest.paste(&dead);
    guest.hear_text("No game has that code. It may have ended.");
    guest.click("Close");
    play(&mut tables, "44");

    let [host, guest] = &mut tables;
    guest.paste(&live);
    guest.hear(Table::is_empty);
    stranger.hear_text(AS_RED);
    hear_together(&mut [guest, host], |both| {
        both[1].mentions("Your friend is not connected.")
    });
    host.type_text("5");
    guest.hear(|table| table.has_button("Your turn · <b>Mei"));
}

#[test]
fn a_token_goes_only_to_the_server_that_it_was_used_with() {
    let server = Server::new();
    let ([_host, guest], link) = friends(&server);
    let seats = guest.machine.file("game.seats.toml");
    let machine = Machine::with_file("game.seats.toml", seats.replace("true", "false"));
    drop(guest);
    // The same room under another name, where the token would win back the seat.
    let mut window = Table::on(&machine);
    window.paste(&link.replace("127.0.0.1", "localhost"));
    window.hear_text("You are watching.");
    let mut window = window.beside("room.toml");
    window.paste(&link);
    window.hear_text(&format!("{AS_YELLOW} Watching: 1."));
}

#[test]
fn a_move_that_waits_for_the_server_is_seen_and_can_be_changed_or_taken_back() {
    let mut server = Server::new();
    let ([mut host, _guest], _) = friends(&server);
    server.stop();
    host.hear_text("Reconnecting…");
    host.type_text("1");
    host.mouse_leaves();
    host.update();
    assert!(host.mentions("Your move in column 1 is waiting."));
    assert_eq!(host.ghost(), Some((Player::Red, 1)));
    host.click("Never mind");
    assert!(host.shows_text("Reconnecting…") && host.ghost().is_none());
    host.type_text("26");
    assert_eq!(host.ghost(), Some((Player::Red, 6)));
    assert_ne!(host.announced(), "It's not your turn!");
    server.start();
    host.hear(|table| !table.is_empty());
    assert_eq!(host.moves(), "6");
}

#[test]
fn a_friend_who_asks_and_then_goes_can_still_be_answered() {
    let server = Server::new();
    let ([mut host, mut guest], _) = friends(&server);
    guest.press(&[KeyCode::KeyN]);
    guest.hear_text("Waiting for your friend to agree…");
    host.hear_text("Your friend asks for a rematch.");
    drop(guest);
    host.click("Agree");
    host.hear_text("Your friend is not connected.");
    assert!(host.score().contains("<b>Mei (Yellow)"));
}

#[test]
fn cancelling_the_wait_for_a_server_keeps_the_seat() {
    let mut server = Server::new();
    let ([_host, guest], link) = friends(&server);
    server.stop();
    let mut guest = guest.restart();
    guest.click("Cancel");
    server.start();
    guest.paste(&link);
    guest.hear(|table| table.shows_text("Resign") && table.score().contains("You (Yellow)"));
}

#[test]
fn a_seat_outlasts_a_start_of_the_server_without_its_data() {
    let mut server = Server::new();
    let ([_, guest], link) = friends(&server);
    let (machine, empty) = (guest.machine.clone(), tempfile::tempdir().unwrap());
    drop(guest);
    server.stop();
    let data = std::mem::replace(&mut server.config.data, empty.path().into());
    server.start();
    Table::on(&machine).hear_text("No game has that code. It may have ended.");
    server.stop();
    server.config.data = data;
    server.start();
    let mut guest = Table::on(&machine);
    guest.paste(&link);
    guest.hear(|table| table.shows_text("Resign") && table.score().contains("You (Yellow)"));
}

#[test]
fn a_seat_outlasts_watching_many_other_rooms() {
    let server = Server::new();
    let ([_host, guest], link) = friends(&server);
    let (_players, other_link) = friends(&server);
    let mut seats = guest
        .machine
        .file("game.seats.toml")
        .replace("true", "false");
    seats = seats.replace("watched = []", "");
    for letter in "BCDFGHJKLMNPQRST".chars() {
        let ticket = format!("code = 'BBBBBBB{letter}'\ntoken = '{}'", "0".repeat(32));
        let site = &server.url;
        seats += &format!(
            "[[seats]]\nsite = '{site}'\n[seats.ticket]\n{ticket}\n[[watched]]\n{ticket}\n"
        );
    }
    drop(guest);
    let mut guest = Table::on(&Machine::with_file("game.seats.toml", seats));
    guest.paste(&other_link);
    guest.hear_text("You are watching.");
    assert!(!guest.machine.file("game.seats.toml").contains("BBBBBBBB"));
    let mut tab = guest.beside("room.toml");
    tab.paste(&link);
    tab.hear_text(AS_YELLOW);
}

#[test]
fn seats_from_two_windows_and_from_a_failed_save_are_all_kept() {
    let server = Server::new();
    let (mut first, machine) = (server.page(), Machine::default());
    let mut second = first.restart();
    first.machine.fill_storage();
    let one = first.invite();
    first.machine.free_storage();
    let other = second.invite();
    first.pass(11.0);
    machine.put_file("game.seats.toml", first.machine.file("game.seats.toml"));
    drop((first, second));
    for (link, game_file) in [(one, "room.toml"), (other, "room-2.toml")] {
        let mut tab = Table::on(&machine.window(game_file));
        tab.paste(&link);
        tab.hear(|table| table.mentions("Waiting for a friend"));
    }
}
