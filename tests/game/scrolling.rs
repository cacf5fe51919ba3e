//! A page that is longer than the window scrolls, by every kind of input.

use accesskit::{Action, Role};
use bevy::{input::touch::TouchPhase, prelude::*};

use crate::table::{Machine, Table};

const LAST: &str = "中文";

/// In a small window, with the menu open.
fn cramped(machine: &Machine) -> Table {
    let mut table = Table::on(machine);
    table.resize(320.0, 320.0, 2.0);
    table.press(&[KeyCode::KeyM]);
    assert!(!table.is_in_sight(&table.button(LAST)));
    assert!(table.button(LAST).rect.height() >= 44.0, "nothing shrinks");
    table
}

fn assert_at_end(table: &mut Table) {
    table.settle();
    assert!(table.is_in_sight(&table.button(LAST)));
    assert_eq!(table.dialog(), "Menu");
}

#[test]
fn the_wheel_scrolls_and_what_is_out_of_sight_cannot_be_pressed() {
    let mut table = cramped(&Machine::default());
    table.turn_wheel(Vec2::splat(160.0), 1000.0);
    assert_at_end(&mut table);
    let under_heading = table.button("Play a friend").rect.center();
    assert!(table.all(Role::Heading)[0].rect.max.y > under_heading.y - 10.0);
    table.tap(under_heading - Vec2::Y * 15.0);
    assert_eq!(table.dialog(), "Menu");
}

#[test]
fn a_drag_scrolls_and_presses_nothing_in_a_kiosk_too() {
    for machine in [Machine::default(), Machine::kiosk("")] {
        let mut table = cramped(&machine);
        let from = table.button("Sound").rect.center();
        table.touch(1, TouchPhase::Started, from);
        for step in 1..=6u8 {
            table.touch(
                1,
                TouchPhase::Moved,
                from - Vec2::Y * f32::from(step) * 30.0,
            );
            table.update();
        }
        table.touch(1, TouchPhase::Ended, table.button("Sound").rect.center());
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
    assert!(table.is_in_sight(&table.button("Undo")));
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
