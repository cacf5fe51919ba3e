//! Playing with one switch, which is wired to Space.

use accesskit::Role;
use bevy::{input::ButtonState::*, input_focus::InputFocus, prelude::KeyCode::Space};

use crate::{layout::SCREENS, table::Table};

const SECONDS_ON_EACH: f32 = 2.0;

fn hold_switch(table: &mut Table, seconds: u8) {
    table.key(Space, " ", Pressed, false);
    for _ in 0..seconds * 4 {
        table.pass(0.26);
        table.key(Space, " ", Pressed, true);
    }
    table.key(Space, " ", Released, false);
    table.update();
}

fn scanning() -> Table {
    let mut table = Table::new();
    hold_switch(&mut table, 3);
    assert!(table.is_empty(), "the hold was no move");
    table
}

/// Waits for the ring to come round to a control whose name starts so, and presses the switch.
pub fn pick(table: &mut Table, name: &str) {
    let has_come = (0..100).any(|_| {
        table.pass(SECONDS_ON_EACH / 2.0);
        table.focused().starts_with(name)
    });
    assert!(has_come && table.has_focus_ring(&table.focused()), "{name}");
    table.press(&[Space]);
}

#[test]
fn a_short_hold_starts_no_scanning() {
    let mut table = Table::new();
    hold_switch(&mut table, 2);
    table.pass(SECONDS_ON_EACH * 3.0);
    assert_eq!(
        (table.moves(), table.focused()),
        ("4".into(), "Drop in column 4".into())
    );
}

#[test]
fn one_switch_plays_a_whole_game_against_the_computer_and_asks_for_a_rematch() {
    let mut table = scanning();
    for name in ["Menu", "Computer", "Milk"] {
        pick(&mut table, name);
    }
    assert_eq!(table.score(), "You (Red) 0, Milk (Yellow) 0, draws 0");
    while let Some(column) = table.open_columns().chars().next() {
        let before = table.moves();
        pick(&mut table, &format!("Drop in column {column}"));
        assert_eq!(table.moves(), format!("{before}{column}"));
        table.wait_for_turn();
    }
    pick(&mut table, "Rematch");
    assert!(table.score().starts_with("Milk (Red)"));
}

#[test]
fn one_switch_changes_the_language() {
    let mut table = scanning();
    for name in ["Language", "Deutsch", "Schließen"] {
        pick(&mut table, name);
    }
    assert!(table.status().ends_with("ist am Zug"));
}

#[test]
fn one_switch_types_a_name_leaves_the_page_that_waits_for_a_key_and_stops_the_scanning() {
    let mut table = scanning();
    pick(&mut table, "Drop in column 4");
    for name in [
        "Player 1",
        "On-screen keys",
        "J",
        "Close",
        "Menu",
        "Easier to use",
        "Keys and buttons",
        "Column 1",
        "Close",
        "Menu",
        "Easier to use",
        "One switch",
    ] {
        pick(&mut table, name);
    }
    table.pass(SECONDS_ON_EACH * 3.0);
    assert!(table.focused().starts_with("One switch"));
    assert!(table.restart().score().starts_with("J (Red)"));
}

#[test]
fn the_ring_comes_to_every_button_and_brings_it_into_sight() {
    let mut table = Table::with_settings("scanning = true");
    let (width, height, ratio) = SCREENS[1];
    table.resize(width, height, ratio);
    for way in [
        &[][..],
        &["Play the computer"],
        &["Close", "Today's puzzle"],
        &["Done", "Drop in column 4"],
        &["Player 1"],
        &["Close", "Menu"],
        &["Share"],
        &["Back", "Look"],
        &["Back", "Easier to use"],
        &["Keys and buttons"],
    ] {
        table.choose(way);
        table.pass(SECONDS_ON_EACH * 1.5);
        let mut buttons = table.controls();
        // The cells and the fields have buttons that do the same.
        buttons.retain(|seen| {
            seen.is_enabled() && !matches!(seen.role(), Role::GridCell | Role::TextInput)
        });
        for _ in 0..buttons.len() + 2 {
            table.pass(SECONDS_ON_EACH);
            table.update();
            let focus = table.app.world().resource::<InputFocus>().get().unwrap();
            // By its middle, since a seat is taller than the panel of the smallest screen.
            if table
                .visible_area(focus)
                .contains(table.rect(focus).center())
            {
                buttons.retain(|seen| seen.entity != focus);
            }
        }
        let left: Vec<_> = buttons.iter().map(|seen| seen.name()).collect();
        assert!(left.is_empty(), "{left:?} after {way:?}");
    }
}
