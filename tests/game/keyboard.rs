//! Playing by keys.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use connect_four::engine::Player;

use crate::table::Table;

#[test]
fn digits_drop_and_n_starts_again() {
    let mut table = Table::new();
    table.press(&[Digit1, Digit7, Digit8, Digit0]);
    table.queue_key(Numpad4, "4");
    table.type_text("4453");
    assert_eq!(table.moves(), "1744453");
    table.press(&[KeyN]);
    assert!(table.is_empty());
}

#[test]
fn arrows_choose_a_column_and_enter_or_space_drops_once() {
    let mut table = Table::new();
    table.press(&[ArrowLeft]);
    assert_eq!(table.ghost(), Some((Player::Red, 4)));
    table.press(&[ArrowLeft, Enter, ArrowRight, ArrowRight, Space]);
    assert_eq!(table.moves(), "35");
}

#[test]
fn a_held_key_is_one_move() {
    for (key, typed) in [(Digit4, "4"), (Enter, ""), (Space, " ")] {
        let mut table = Table::new();
        for repeat in [false, true, true] {
            table.key(key, typed, ButtonState::Pressed, repeat);
            table.update();
        }
        assert_eq!(table.moves(), "4");
    }
}

#[test]
fn keys_mean_the_same_on_other_layouts() {
    let mut table = Table::new();
    table.queue_key(Digit2, "é");
    table.queue_key(KeyN, "b");
    table.update();
    assert_eq!(table.moves(), "2");
    for (place, typed) in [(KeyL, "n"), (KeyN, "т"), (KeyN, "N")] {
        table.type_text("1");
        table.queue_key(place, typed);
        table.update();
        assert!(table.is_empty(), "{typed}");
    }
}

#[test]
fn the_systems_shortcuts_do_not_play() {
    let mut table = Table::after("4");
    for keys in [[ControlLeft, KeyN], [SuperLeft, Digit1], [AltLeft, Digit2]] {
        table.chord(&keys);
    }
    assert_eq!(table.moves(), "4");
}

#[test]
fn a_modifier_held_while_the_window_is_left_does_not_stick() {
    let mut table = Table::new();
    table.key(AltLeft, "", ButtonState::Pressed, false);
    let window = table.having::<Window>()[0].0;
    table.send(bevy::window::WindowFocused {
        window,
        focused: false,
    });
    table.press(&[Digit3]);
    assert_eq!(table.moves(), "3");
}
