//! A shop's table, its server and a guest's phone.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use super::{Server, hear_together, play, site_without_rooms};
use crate::table::Table;

const WARNING: &str = "Still there?";

/// The table is Red, and has played column 4.
fn table_and_phone(server: &Server) -> ([Table; 2], String) {
    let mut table = Table::kiosk(&format!("site = '{}'", server.url));
    let mut phone = server.page();
    table.click("Menu");
    table.hear_text("Play on two devices");
    table.click("Play on two devices");
    let link = table.invitation();
    assert!(
        table.all(Role::Image).is_empty() && !table.mentions("Scan this"),
        "a code for the loopback address"
    );
    phone.paste(&link);
    phone.hear_text("You are Yellow. Your friend is connected.");
    table.hear(|table| table.dialog().is_empty());
    let mut tables = [table, phone];
    play(&mut tables, "4");
    (tables, link)
}

fn leave_idle([table, phone]: &mut [Table; 2]) {
    table.step(Duration::from_secs(185));
    assert_eq!(table.dialog(), WARNING);
    table.update();
    phone.hear(|phone| phone.dialog() == WARNING);
}

#[test]
fn the_phone_is_warned_with_the_table_and_either_can_keep_the_game() {
    let server = Server::new();
    let (mut tables, _) = table_and_phone(&server);
    for keeper in [1, 0] {
        leave_idle(&mut tables);
        tables[keeper].click("Keep playing");
        for table in &mut tables {
            table.hear(|table| table.dialog().is_empty());
        }
    }
    play(&mut tables, "5");
}

#[test]
fn a_move_from_the_phone_counts_as_being_there() {
    let server = Server::new();
    let (mut tables, _) = table_and_phone(&server);
    tables[0].step(Duration::from_secs(170));
    play(&mut tables, "5");
    tables[0].step(Duration::from_secs(170));
    assert_eq!(tables[0].dialog(), "");
}

#[test]
fn a_table_that_clears_itself_frees_the_phone_and_says_why() {
    let server = Server::new();
    let (mut tables, link) = table_and_phone(&server);
    leave_idle(&mut tables);
    let [table, phone] = &mut tables;
    table.hear(|table| table.mentions("Your friend is connected"));
    table.step(Duration::from_secs(21));
    hear_together(&mut [table, phone], |both| {
        both[1].mentions("the table cleared itself")
    });
    phone.click("Close");
    phone.paste(&link);
    phone.hear(|phone| phone.mentions("has ended. Its moves are kept"));
}

/// What the owner reads about phones, once the table has tried the server.
fn owners_note(table: &mut Table) -> String {
    table.press(&[KeyCode::F2]);
    table.type_text("25802580");
    table.click("Phones");
    table.hear(|table| table.mentions("Phones can"));
    table.names(Role::Label).concat()
}

#[test]
fn guests_are_offered_phones_only_where_they_work_and_the_owner_is_told_why_not() {
    let dead = site_without_rooms();
    for (page, site, cause) in [
        (None, "", "Phones cannot join."),
        (None, &*dead, "no server answers at"),
        (Some(&*dead), "", "no server answers at"),
        (
            Some("https://tea.example/?kiosk"),
            &dead,
            "may not use the plain HTTP",
        ),
        (
            Some("http://tea.example:81/4/"),
            &dead,
            "--allow-origin http://tea.example:81\"",
        ),
    ] {
        let mut table = Table::kiosk(&format!("site = '{site}'"));
        table.machine.state().site = page.map(Into::into);
        let note = owners_note(&mut table);
        assert!(note.contains(cause), "{note}");
        table.choose(&["Close", "Menu"]);
        assert!(table.shows_text("Puzzles") && !table.shows_text("Play on two devices"));
    }
    let mut server = Server::new();
    let mut table = Table::kiosk(&format!("site = '{}'", server.url));
    assert!(owners_note(&mut table).contains("reaches only this device"));
    assert!(!table.mentions("scan this"));

    server.stop();
    server.config.public_url = Some("http://tea.example/".parse().unwrap());
    server.start();
    let note = owners_note(&mut Table::kiosk(&format!("site = '{}'", server.url)));
    assert!(note.contains("Phones can join, through http://tea.example/"));
}

#[test]
fn a_guest_is_shown_no_command_when_the_server_has_just_stopped() {
    let mut server = Server::new();
    let mut table = Table::kiosk(&format!("site = '{}'", server.url));
    table.click("Menu");
    table.hear_text("Play on two devices");
    server.stop();
    table.click("Play on two devices");
    table.hear_text("A phone cannot join this table just now.");
    assert!(!table.mentions("c4"));
}
