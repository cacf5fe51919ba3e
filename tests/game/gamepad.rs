//! Playing by gamepad.

use bevy::prelude::{GamepadButton::*, Window};

use crate::table::Table;

#[test]
fn two_gamepads_share_a_game() {
    let mut table = Table::new();
    let (first, second) = (table.connect_gamepad(), table.connect_gamepad());
    table.press_on_pad(first, &[South]);
    table.press_on_pad(second, &[DPadRight, South]);
    table.press_on_pad(first, &[LeftTrigger, DPadLeft, South]);
    assert_eq!(table.moves(), "453");
    table.press_on_pad(second, &[North]);
    assert!(table.is_empty());
}

fn give_focus(table: &mut Table, focused: bool) {
    let window = table.having::<Window>()[0].0;
    table
        .app
        .world_mut()
        .get_mut::<Window>(window)
        .unwrap()
        .focused = focused;
}

#[test]
fn a_gamepad_does_not_play_while_another_program_has_the_focus() {
    let mut table = Table::new();
    let pad = table.connect_gamepad();
    give_focus(&mut table, false);
    table.press_on_pad(pad, &[DPadRight, South]);
    table.pad_button(pad, South, 1.0);
    table.update();
    give_focus(&mut table, true);
    table.pad_button(pad, South, 0.0);
    table.update();
    assert!(table.is_empty());
    table.press_on_pad(pad, &[South]);
    assert_eq!(table.moves(), "4");
}

#[test]
fn a_gamepad_plays_at_a_kiosk_that_never_gets_the_focus() {
    let mut table = Table::kiosk("");
    let pad = table.connect_gamepad();
    give_focus(&mut table, false);
    table.press_on_pad(pad, &[South]);
    assert_eq!(table.moves(), "4");
}

#[test]
fn a_held_button_is_one_move() {
    let mut table = Table::new();
    let pad = table.connect_gamepad();
    for pressure in [1.0, 0.9, 1.0, 0.8, 1.0] {
        table.pad_button(pad, South, pressure);
        table.update();
    }
    assert_eq!(table.moves(), "4");
}

#[test]
fn each_push_of_the_stick_moves_one_column() {
    let mut table = Table::new();
    let pad = table.connect_gamepad();
    table.press_on_pad(pad, &[DPadUp]);
    for tilt in [0.3, 0.9, 0.58, 0.7, 1.0, 0.0, 0.8] {
        table.tilt_stick(pad, tilt);
    }
    assert_eq!(table.focused(), "Drop in column 6");
    table.tilt_stick(pad, -1.0);
    assert_eq!(table.focused(), "Drop in column 5");
}
