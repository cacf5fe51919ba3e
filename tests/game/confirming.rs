//! Touch, then confirm.

use crate::table::Table;

fn confirming() -> Table {
    let mut table = Table::new();
    table.switch_on("Easier to use", "Touch, then confirm");
    table
}

#[test]
fn a_touch_only_marks_its_cell_for_as_long_as_it_takes() {
    let mut table = confirming();
    table.tap(table.cell(2, 3).rect.center());
    table.pass(10_000.0);
    assert_eq!(
        (table.moves(), table.ringed_cells()),
        ("".into(), "r6c3".into())
    );
    table.click("Confirm column 3");
    assert_eq!(table.moves(), "3");
    assert!(!table.mentions("Confirm"));
}

#[test]
fn another_column_changes_the_choice_and_the_same_one_confirms_it() {
    let mut table = confirming();
    for (column, moves) in [("3", ""), ("5", ""), ("5", "5"), ("5", "5")] {
        table.click_columns(column);
        table.pass(1.0);
        assert_eq!(table.moves(), moves);
    }
}

#[test]
fn a_trembling_hand_confirms_nothing() {
    let mut table = confirming();
    for _ in 0..10 {
        table.tap(table.cell(2, 3).rect.center());
        table.pass(0.2);
    }
    assert!(table.is_empty() && table.has_button("Confirm column 3"));
}

#[test]
fn new_game_forgets_the_choice() {
    let mut table = confirming();
    table.choose(&["Drop in column 3", "New game"]);
    assert!(!table.mentions("Confirm"));
}
