//! Playing without sight.

use accesskit::{Action, Live, Role};

use crate::table::Table;

#[test]
fn a_screen_reader_plays_a_game_to_its_end() {
    let mut table = Table::new();
    for column in "1212121".chars() {
        table.reader_clicks(&format!("Drop in column {column}"));
    }
    assert_eq!(table.status(), "Red wins!");
    assert_eq!(table.all(Role::Status)[0].live(), Some(Live::Polite));
    assert_eq!(table.drop_button(1).description(), Some("Unavailable"));
    table.reader_clicks("New game");
    assert!(table.is_empty());
}

#[test]
fn each_move_is_announced_once() {
    let mut table = Table::new();
    assert!(table.announcement().is_none());
    table.click_columns("4");
    assert_eq!(table.announced(), "Red, column 4, row 6");
    let spoken = table.announcement().unwrap().entity;
    table.settle();
    table.resize(400.0, 800.0, 2.0);
    assert_eq!(table.announcement().unwrap().entity, spoken);
    table.type_text("45");
    assert_eq!(
        table.announced(),
        "Yellow, column 4, row 5. Red, column 5, row 6"
    );
}

#[test]
fn a_reader_can_move_the_focus() {
    let mut table = Table::new();
    table.request(Action::Focus, table.cell(2, 6).entity.to_bits(), None);
    assert_eq!(table.focused(), "Row 2, column 6: empty");
}

#[test]
fn a_request_for_an_unknown_node_is_ignored() {
    let mut table = Table::new();
    for node in [0, 1, u64::MAX] {
        table.request(Action::Click, node, None);
        table.request(Action::Focus, node, None);
    }
    assert!(table.is_empty());
}

#[test]
fn a_node_keeps_its_bounds_when_its_name_changes() {
    let table = Table::after("4");
    let cell = table.cell(6, 4);
    assert_eq!(cell.bounds().unwrap().width() as f32, cell.rect.width());
}
