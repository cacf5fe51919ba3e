//! Playing by gamepad.

use bevy::prelude::GamepadButton::*;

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
