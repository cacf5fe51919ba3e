//! The mouse and fingers.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use connect_four::engine::Player;

use crate::table::{DRAW, Table};

#[test]
fn a_click_anywhere_in_a_column_drops_there() {
    let mut table = Table::new();
    let between = (table.drop_button(2).rect.max + table.cell(1, 2).rect.min) / 2.0;
    for at in [
        table.cell(1, 7).rect.center(),
        table.cell(6, 3).rect.min + 1.0,
        between,
    ] {
        table.queue_click(at);
    }
    table.queue_click(Vec2::ONE);
    table.update();
    assert_eq!(table.moves(), "732");
}

#[test]
fn a_whole_game_sent_in_one_frame_keeps_its_order() {
    let mut table = Table::new();
    for (column, index) in DRAW.chars().zip(0..) {
        let at = table.drop_button(column).rect.center();
        match index % 3 {
            0 => table.queue_click(at),
            1 => table.queue_key(KeyCode::Lang1, &column.to_string()),
            _ => table.queue_tap(index, at + 9.0),
        }
    }
    table.update();
    assert_eq!(
        (table.moves(), table.status()),
        (DRAW.into(), "Draw".into())
    );
    table.settle();
    table.assert_discs_at_rest();
}

#[test]
fn two_fingers_in_one_frame_drop_in_the_order_they_lift() {
    let mut table = Table::new();
    let [left, right] = [1, 7].map(|column| table.cell(3, column).rect.center());
    table.touch(1, TouchPhase::Started, left);
    table.touch(2, TouchPhase::Started, right);
    table.touch(2, TouchPhase::Ended, right);
    table.touch(1, TouchPhase::Ended, left);
    table.update();
    assert_eq!(table.moves(), "71");
}

#[test]
fn a_tap_echoed_by_the_mouse_is_one_move_and_leaves_no_ghost() {
    let mut table = Table::new();
    let at = table.cell(2, 5).rect.center();
    table.touch(7, TouchPhase::Started, at);
    table.update();
    assert_eq!(
        (table.ghost(), table.moves()),
        (Some((Player::Red, 5)), "".into())
    );
    table.touch(7, TouchPhase::Ended, at);
    table.update();
    table.queue_click(at.round());
    table.update();
    assert_eq!((table.ghost(), table.moves()), (None, "5".into()));
    table.click_columns("5");
    assert_eq!(table.moves(), "55");
}

#[test]
fn sliding_off_before_release_does_nothing() {
    let mut table = Table::after("44");
    let elsewhere = table.cell(3, 3).rect.center();
    for name in ["New game", "Drop in column 1"] {
        let at = table.button(name).rect.center();
        table.move_mouse(at);
        table.mouse_button(MouseButton::Left, ButtonState::Pressed);
        table.update();
        table.move_mouse(elsewhere);
        table.mouse_button(MouseButton::Left, ButtonState::Released);
        table.touch(1, TouchPhase::Started, at);
        table.touch(1, TouchPhase::Moved, elsewhere);
        table.touch(1, TouchPhase::Ended, elsewhere);
        table.touch(2, TouchPhase::Started, at);
        table.touch(2, TouchPhase::Canceled, at);
        table.touch(3, TouchPhase::Canceled, Vec2::ZERO);
        table.update();
        assert_eq!(table.moves(), "44");
    }
}

#[test]
fn other_mouse_buttons_drop_nothing() {
    let mut table = Table::new();
    table.move_mouse(table.drop_button(1).rect.center());
    table.mouse_button(MouseButton::Right, ButtonState::Pressed);
    table.mouse_button(MouseButton::Right, ButtonState::Released);
    table.update();
    assert!(table.is_empty());
}

#[test]
fn the_ghost_follows_the_turn_under_a_resting_pointer() {
    let mut table = Table::new();
    assert_eq!(table.ghost(), None);
    table.move_mouse(table.cell(4, 3).rect.center());
    table.update();
    assert_eq!(table.ghost(), Some((Player::Red, 3)));
    table.type_text("3");
    assert_eq!(table.ghost(), Some((Player::Yellow, 3)));
    table.type_text("33333");
    assert_eq!(table.ghost(), None);
    table.type_text("n121212");
    assert_eq!(table.ghost(), Some((Player::Red, 3)));
    table.type_text("1");
    assert_eq!(table.ghost(), None);
    table.type_text("n");
    table.mouse_leaves();
    table.update();
    assert_eq!(table.ghost(), None);
}

#[test]
fn a_full_column_refuses_every_kind_of_input() {
    let mut table = Table::after("444444");
    let pad = table.connect_gamepad();
    table.click_columns("4");
    table.tap(table.cell(3, 4).rect.center());
    table.type_text("4");
    table.reader_clicks("Drop in column 4");
    table.reader_clicks("Row 1, column 4: Yellow");

    assert_eq!(table.focused(), "Row 1, column 4: Yellow");
    table.press(&[KeyCode::Enter, KeyCode::Space]);
    table.press_on_pad(pad, &[GamepadButton::South]);
    assert_eq!(
        (table.moves(), table.status()),
        ("444444".into(), "Red's turn".into())
    );
    assert_eq!(
        table.announced(),
        "Column 4 is full. Please choose another."
    );
}
