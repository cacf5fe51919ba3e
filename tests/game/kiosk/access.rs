//! A guest who finds the table running cannot choose, change, hear or clear the PIN.

use bevy::prelude::KeyCode::*;

use super::{OWNER, WARNING};
use crate::table::{Machine, Table};

const LOCKED: &str = "The settings are locked";

#[test]
fn a_first_pin_can_be_chosen_only_in_the_ten_minutes_after_a_start() {
    let beginnings: [(&str, &[&str]); 3] = [
        ("name = 'Leaf'", &[]),
        ("", &["Skip"]),
        ("", &["Set up this table", "Next", "Close"]),
    ];
    for (file, presses) in beginnings {
        let mut table = Table::kiosk(file);
        table.choose(presses);
        for _ in 0..4 {
            table.pass(151.0);
            table.press(&[KeyT]);
        }
        assert!(!table.has_button("Choose a PIN") && !table.has_button("Set up this table"));
        table.press(&[F2]);
        assert!(table.dialog() == LOCKED && table.mentions("Switch it off and on"));

        let mut table = table.restart();
        table.click("Choose a PIN");
        table.type_text("25802580");
        assert_eq!(table.dialog(), OWNER);
        assert!(!table.restart().has_button("Choose a PIN"));
    }
}

#[test]
fn a_pin_that_was_chosen_in_another_window_is_asked_for_and_kept() {
    let mut tab = Table::kiosk("");
    let mut app = Table::on(&tab.machine.window("game-2.toml"));
    tab.open_owners_page();
    app.type_text("1212121");
    for mut table in [app.restart(), app] {
        table.press(&[F2]);
        assert_eq!(table.dialog(), "Owner's PIN");
        table.type_text("2580");
        assert_eq!(table.dialog(), OWNER);
    }
}

#[test]
fn the_owners_pages_close_before_a_guest_can_be_asked_whether_they_are_still_there() {
    let mut table = Table::kiosk("idle_minutes = 1");
    table.type_text("4");
    table.open_owners_page();
    table.click("Opening hours");
    table.pass(44.0);
    assert_eq!(table.dialog(), "Opening hours");
    table.pass(17.0);
    assert_eq!(table.dialog(), WARNING);
    table.press(&[Space]);
    assert_eq!((table.dialog(), table.moves()), ("".into(), "4".into()));
}

#[test]
fn a_record_that_cannot_be_read_leaves_the_table_playing_and_locked_until_a_reset() {
    let machine = Machine::kiosk("");
    machine.put_file("owner.toml", "version = 99");
    for _ in 0..2 {
        let mut table = Table::on(&machine);
        assert!(!table.has_button("Set up this table") && !table.has_button("Choose a PIN"));
        table.type_text("n1212121");
        assert_eq!(table.status(), "Red wins!");
        table.press(&[F2]);
        assert!(table.dialog() == LOCKED && table.mentions("A newer version"));
        assert_eq!(machine.file("owner.toml"), "version = 99");
    }
    machine.state().kiosk.as_mut().unwrap().resets_pin = true;
    assert_eq!(Table::on(&machine).dialog(), "Choose a PIN");
    assert_eq!(machine.file("owner.kept-1.toml"), "version = 99");
}

#[test]
fn no_digit_of_the_pin_is_spoken_aloud() {
    let mut table = Table::kiosk("");
    table.switch_on("Easier to use", "Speak the game aloud");
    table.press(&[F2]);
    assert!(!table.machine.state().speech.is_empty());
    table.machine.state().speech.clear();
    table.choose(&["2", "5", "8", "0", "2", "5"]);
    table.press(&[Tab, ArrowDown, ArrowUp]);
    let said = table.machine.state().speech.concat();
    assert!(!said.contains(|c: char| c.is_ascii_digit()), "{said}");
}
