//! Learning without words.

use connect_four::Look;

use crate::table::Table;

#[test]
fn the_lesson_shows_three_kinds_of_win_and_gives_the_game_back() {
    let mut table = Table::after("17");
    table.choose(&["Menu", "Learn"]);
    assert!(table.announced().starts_with("Take turns"));
    table.hurry();
    let mut lines = Vec::new();
    while table.is_moving() {
        lines.push(table.cells_that_look(Look::Lit));
    }
    lines.retain(|line| !line.is_empty());
    lines.dedup();
    assert_eq!(
        lines,
        [
            "r6c3 r6c4 r6c5 r6c6",
            "r3c4 r4c4 r5c4 r6c4",
            "r3c5 r4c4 r5c3 r6c2"
        ]
    );
    assert_eq!(table.moves(), "17");
    table.assert_discs_at_rest();
}

#[test]
fn a_touch_ends_the_lesson_and_drops_nothing() {
    for name in ["Row 1, column 2: empty", "Done"] {
        let mut table = Table::after("17");
        table.choose(&["Menu", "Learn", name]);
        table.settle();
        assert_eq!(
            (table.moves(), table.open_columns()),
            ("17".into(), "1234567".into())
        );
        table.assert_discs_at_rest();
    }
}
