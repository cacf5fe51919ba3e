//! Tab, the focus ring, and reading the board by arrow keys.

use accesskit::Role;
use bevy::prelude::KeyCode::*;

use crate::table::Table;

#[test]
fn tab_reaches_every_control_and_rings_it() {
    let mut table = Table::new();
    let mut stops = table.names(Role::Button);
    stops.insert(7, "Row 1, column 1: empty".into());
    for stop in stops.iter().chain(&stops[..1]) {
        assert!(!table.has_focus_ring(stop));
        table.press(&[Tab]);
        assert_eq!(&table.focused(), stop);
        assert!(table.has_focus_ring(stop));
    }
    table.chord(&[ShiftRight, Tab]);
    assert_eq!(Some(&table.focused()), stops.last());
}

#[test]
fn tab_and_arrows_pass_over_a_full_column() {
    let mut table = Table::after("222222");
    table.press(&[Tab, Tab]);
    assert_eq!(table.focused(), "Drop in column 3");
    table.press(&[ArrowLeft]);
    assert_eq!(table.focused(), "Drop in column 1");
}

#[test]
fn focus_leaves_a_button_whose_column_fills() {
    let mut table = Table::new();
    table.press(&[Enter; 6]);
    assert_eq!(table.moves(), "444444");
    assert_eq!(table.focused(), "Drop in column 3");
}

#[test]
fn focus_goes_to_new_game_when_the_game_ends() {
    let mut table = Table::after("112233");
    table.press(&[Enter]);
    assert_eq!(table.status(), "Red wins!");
    assert_eq!(table.focused(), "New game");
    table.pass(0.5);
    table.press(&[Enter, ArrowLeft]);
    assert!(table.is_empty());
    assert_eq!(table.focused(), "Drop in column 4");
}

#[test]
fn arrows_read_the_board_cell_by_cell_and_stop_at_its_edges() {
    let mut table = Table::after("41");
    table.press(&[ArrowDown, ArrowDown]);
    assert_eq!(table.focused(), "Row 1, column 4: empty");
    table.press(&[ArrowDown; 7]);
    assert_eq!(table.focused(), "Row 6, column 4: Red");
    table.press(&[ArrowLeft; 5]);
    assert_eq!(table.focused(), "Row 6, column 1: Yellow");
    table.press(&[Enter, ArrowUp]);
    assert_eq!(table.focused(), "Row 5, column 1: Red");
    table.press(&[ArrowUp; 5]);
    assert_eq!(table.focused(), "Drop in column 1");
}

#[test]
fn the_ring_goes_when_the_mouse_is_used() {
    let mut table = Table::new();
    table.press(&[Tab]);
    table.click_columns("5");
    assert!(!table.has_focus_ring("Drop in column 1"));
}

#[test]
fn a_button_that_starts_a_game_hands_the_focus_to_the_board() {
    let mut table = Table::new();
    for name in ["Play the computer", "Milk"] {
        table.tab_to(name);
    }
    assert_eq!(table.focused(), "Drop in column 4");
    table.tab_to("Two people");
    table.tab_to("Learn");
    assert_eq!(table.focused(), "Drop in column 4");
    table.pass(0.5);
    table.press(&[Enter]);
    assert_eq!(table.focused(), "Next lesson");
}
