//! Keys and gamepad buttons, bound anew.

use accesskit::Role;
use bevy::prelude::{GamepadButton::*, KeyCode::*};

use crate::table::Table;

fn listening_for(action: &str) -> Table {
    let mut table = Table::new();
    table.choose(&["Menu", "Easier to use", "Keys and buttons", action]);
    table
}

#[test]
fn a_new_key_replaces_the_usual_one_and_outlasts_a_restart() {
    let mut table = listening_for("Column 3");
    table.press(&[KeyA]);
    assert!(table.has_button("Column 3, A"));
    let mut table = table.restart();
    table.press(&[KeyA, Digit3, Digit4]);
    assert_eq!(table.moves(), "34");
}

#[test]
fn a_gamepad_button_is_bound_beside_the_key_and_loses_its_old_meaning() {
    let mut table = listening_for("Column 3");
    let pad = table.connect_gamepad();
    table.press_on_pad(pad, &[North]);
    assert!(table.has_button("Column 3, 3, Pad Y") && table.has_button("New game, N"));
    table.click("Close");
    table.press(&[Digit3]);
    table.press_on_pad(pad, &[North]);
    assert_eq!(table.moves(), "33");
}

#[test]
fn a_button_with_no_name_is_bound_by_its_number() {
    let mut table = listening_for("Column 3");
    let pad = table.connect_gamepad();
    table.press_on_pad(pad, &[Other(33)]);
    assert!(table.has_button("Column 3, 3, Pad 33"));
    let mut table = table.restart();
    let pad = table.connect_gamepad();
    table.press_on_pad(pad, &[Other(32), Other(33)]);
    assert_eq!(table.moves(), "3");
}

#[test]
fn escape_binds_nothing() {
    let mut table = listening_for("Column 3");
    table.press(&[Escape]);
    assert!(table.has_button("Column 3, 3") && !table.has_button("Back to the usual keys"));
}

#[test]
fn the_usual_keys_can_be_had_back() {
    let mut table = listening_for("Column 3");
    table.press(&[KeyN]);
    table.click("Back to the usual keys");
    table.click("Close");
    table.press(&[Digit1, KeyN, Digit3]);
    assert_eq!(table.moves(), "3");
}

#[test]
fn the_settings_file_binds_them_too() {
    let mut table = Table::with_settings("key_column_7 = 'q, pad west'\nKey-Undo = 'Backspace'");
    let pad = table.connect_gamepad();
    table.press_on_pad(pad, &[West]);
    table.press(&[KeyQ, Digit7, Digit1, Backspace, KeyU]);
    assert_eq!(table.moves(), "77");
}

#[test]
fn a_mistake_in_the_settings_file_names_its_line_and_its_fix() {
    for (line, fix) in [
        (
            "key_undo = 'Big red'",
            "`key_undo` must name keys or gamepad buttons",
        ),
        (
            "key_undo = 'A'",
            "`key_undo` has A, which `key_column_1` has too",
        ),
        ("key_jump = 'B'", "`key_jump` is not a setting"),
    ] {
        let table = Table::with_settings(&format!("key_column_1 = 'A'\n{line}"));
        let said = table.names(Role::Alert).concat();
        assert!(said.contains(&format!("Line 2: {fix}")), "{said}");
    }
}

#[test]
fn a_gamepad_cannot_give_away_its_only_way_to_press() {
    let mut table = listening_for("Column 3");
    let pad = table.connect_gamepad();
    table.pass(0.5);
    table.press_on_pad(pad, &[South]);
    assert!(table.has_button("Column 3, 3") && !table.has_button("Back to the usual keys"));
}

#[test]
fn a_gamepads_button_is_shown_and_read_by_its_printed_name() {
    let mut table = Table::with_settings("key_column_1 = 'Pad RB'");
    table.choose(&["Menu", "Easier to use", "Keys and buttons"]);
    assert!(table.has_button("Undo, U, Pad LT") && table.has_button("Column 1, 1, Pad RB"));
}
