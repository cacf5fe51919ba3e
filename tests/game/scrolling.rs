//! A page that is longer than the window scrolls, by every kind of input.

use accesskit::{Action, Role};
use bevy::{input::touch::TouchPhase, prelude::*};

use crate::table::{Machine, Table};

const LAST: &str = "中文";

/// In a small window, with the languages open.
fn cramped(machine: &Machine) -> Table {
    let mut table = Table::on(machine);
    table.resize(320.0, 240.0, 2.0);
    table.reader_clicks("Language");
    assert!(!table.is_in_sight(&table.button(LAST)));
    assert!(table.button(LAST).rect.height() >= 44.0, "nothing shrinks");
    table
}

fn assert_at_end(table: &mut Table) {
    table.settle();
    assert!(table.is_in_sight(&table.button(LAST)));
    assert_eq!(table.dialog(), "Language");
}

#[test]
fn the_wheel_scrolls_and_what_is_out_of_sight_cannot_be_pressed() {
    let mut table = cramped(&Machine::default());
    table.turn_wheel(Vec2::splat(160.0), 1000.0);
    assert_at_end(&mut table);
    let heading = table.all(Role::Heading)[0].rect.center().with_x(100.0);
    assert!(table.button("Français").rect.contains(heading));
    table.tap(heading);
    assert_eq!(table.dialog(), "Language");
}

#[test]
fn a_drag_scrolls_and_presses_nothing_in_a_kiosk_too() {
    for machine in [Machine::default(), Machine::kiosk("")] {
        let mut table = cramped(&machine);
        let from = table.button("Português").rect.center();
        table.touch(1, TouchPhase::Started, from);
        for step in 1..=6u8 {
            table.touch(
                1,
                TouchPhase::Moved,
                from - Vec2::Y * f32::from(step) * 30.0,
            );
            table.update();
        }
        table.touch(1, TouchPhase::Ended, table.button("Polski").rect.center());
        assert_at_end(&mut table);
    }
}

#[test]
fn keys_and_a_gamepad_keep_the_focus_in_sight() {
    let mut table = cramped(&Machine::default());
    let pad = table.connect_gamepad();
    while table.focused() != LAST {
        table.press(&[KeyCode::Tab]);
        assert!(table.is_in_sight(&table.button(&table.focused())));
    }
    while table.focused() != "Close" {
        table.press_on_pad(pad, &[GamepadButton::DPadUp]);
        assert!(table.is_in_sight(&table.button(&table.focused())));
    }
    assert!(table.is_in_sight(&table.button("English")));
}

#[test]
fn arrows_reach_the_text_below_the_last_button() {
    let mut table = cramped(&Machine::default());
    table.click("Deutsch");
    table.press(&[KeyCode::ArrowDown; 6]);
    assert!(table.is_in_sight(&table.all(Role::Label)[0]));
}

#[test]
fn a_screen_reader_scrolls_to_what_it_reads() {
    for action in [Action::ScrollIntoView, Action::Focus, Action::ScrollDown] {
        let mut table = cramped(&Machine::default());
        table.request(action, table.button(LAST).entity.to_bits(), None);
        assert_at_end(&mut table);
    }
}

#[test]
fn new_words_start_in_view_in_a_panel_that_was_scrolled() {
    let mut table = Table::with_settings("confirm = true\ntext_size = 200");
    table.resize(360.0, 640.0, 1.0);
    let list = table.button("Play the computer").rect.center();
    table.turn_wheel(list, 500.0);
    assert!(!table.is_in_sight(&table.button("Play the computer")));
    table.type_text("4");
    table.update();
    assert!(table.is_in_sight(&table.button("Confirm column 4")));
}
