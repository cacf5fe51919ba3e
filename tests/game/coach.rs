//! Hints and outcomes.

use accesskit::Role;

use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    table::Table,
};

fn helped(moves: &str) -> Table {
    let mut table = Table::new();
    table.type_text(moves);
    table.give_help("Player 1");
    table
}

fn hint(table: &mut Table) -> String {
    table.click("Hint");
    table.wait_until(|table| !table.shows_text("Thinking…"));
    assert!(table.shows_text(&table.announced()));
    table.announced()
}

#[test]
fn the_first_press_marks_the_discs_that_matter_and_the_second_the_cell() {
    for (moves, discs, column, rings) in [
        (
            "445536",
            "r6c3 r6c4 r6c5 r6c6",
            "2",
            "r6c2 r6c3 r6c4 r6c5 r6c6",
        ),
        (
            "172747",
            "r4c7 r6c1 r6c2 r6c4",
            "3",
            "r4c7 r6c1 r6c2 r6c3 r6c4",
        ),
        ("172717", "r4c7 r5c7 r6c7", "7", "r3c7 r4c7 r5c7 r6c7"),
    ] {
        let mut table = Table::new();
        table.set_up_against("Milk", "Yellow", moves);
        table.settle();
        assert_eq!(table.ringed_cells().len(), 4, "only the last move");
        assert!(hint(&mut table).ends_with("Look at the ringed discs."));
        let labels = table.names(Role::Label);
        assert!(labels.iter().any(|label| label.ends_with(", ringed")));
        assert_eq!(
            (table.ringed_cells(), table.lit_columns()),
            (discs.into(), "".into())
        );
        assert!(hint(&mut table).ends_with(&format!("column {column}.")));
        assert_eq!(
            (table.ringed_cells(), table.lit_columns()),
            (rings.into(), column.into())
        );
    }
}

#[test]
fn with_no_threat_on_the_board_a_hint_lights_a_best_column() {
    let mut table = helped("13574312");
    hint(&mut table);
    let words = hint(&mut table);
    let lit = table.lit_columns();
    assert!(
        ["1", "5"].contains(&&*lit) && words.ends_with(&format!("column {lit}.")),
        "{words}"
    );
}

#[test]
fn a_seat_with_help_has_threats_marked_unasked() {
    let mut table = helped("1727");
    table.settle();
    assert_eq!(table.ringed_cells(), "r5c7");
    table.type_text("17");
    table.settle();
    assert_eq!(table.ringed_cells(), "r4c7 r5c7 r6c7");
    assert!(table.announced().contains("Yellow has three in a line."));
    table.type_text("1");
    table.settle();
    assert_eq!(table.ringed_cells(), "r4c1", "Yellow has no help");
}

#[test]
fn a_child_who_is_behind_is_told_only_where_to_play() {
    let mut table = Table::after("4");
    table.give_help("Player 2");
    let words = [hint(&mut table), hint(&mut table)].concat();
    assert!(
        !words.contains("beat") && !words.contains("lose"),
        "{words}"
    );
    assert_eq!(table.lit_columns().len(), 1);
}

#[test]
fn milk_can_be_beaten_by_following_the_lit_button() {
    let mut table = Table::new();
    table.choose(&["Play the computer", "Milk"]);
    while !table.has_button("Rematch") {
        table.choose(&["Hint", "Hint"]);
        table.wait_until(|table| !table.lit_columns().is_empty());
        table.click_columns(&table.lit_columns());
        table.wait_for_turn();
    }
    assert!(table.shows_text("You beat Milk"));
}

#[test]
fn help_can_be_for_one_seat_only() {
    let mut table = helped("44553");
    assert_eq!(hint(&mut table), "No hint for this turn.");
    table.type_text("6");
    assert!(!table.mentions("No hint"));
    assert!(hint(&mut table).ends_with("column 2."));
}

#[test]
fn a_hint_asked_for_before_an_undo_never_shows() {
    let mut table = helped("4455367");
    table.type_text("uhuu");
    table.hurry();
    for _ in 0..20 {
        table.update();
        assert!(!table.mentions("column") && table.lit_columns().is_empty());
    }
    assert!(hint(&mut table).starts_with("You can win in 2."));
}

#[test]
fn the_overlay_gives_each_columns_outcome_and_distance() {
    let mut table = helped("465536736517553177426517");
    table.choose(&["Player 1", "Show each column's outcome", "Close"]);
    let outcomes = |table: &Table| -> Vec<_> {
        table
            .names(Role::Label)
            .into_iter()
            .filter(|name| name.starts_with("Column "))
            .collect()
    };
    table.wait_until(|table| outcomes(table).concat().contains(" in "));
    let wins = [(1, 9), (2, 3), (3, 4), (4, 3), (6, 3), (7, 9)];
    assert_eq!(
        outcomes(&table),
        wins.map(|(column, moves)| format!("Column {column}: Win in {moves}"))
    );
    for screen @ (width, height, ratio) in SCREENS {
        table.resize(width, height, ratio);
        assert_nothing_is_clipped(&table, screen);
    }
    table.type_text("1");
    assert!(outcomes(&table).is_empty());
}

#[test]
fn a_hint_gives_the_coachs_reason() {
    let mut table = Table::new();
    table.set_up_against("Milk", "Red", "445");
    assert_eq!(
        hint(&mut table),
        "Watch out: Double threat. Look at the ringed discs."
    );
}
