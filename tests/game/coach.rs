//! Hints, outcomes and the review.

use accesskit::Role;
use bevy::prelude::KeyCode::*;

use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    table::Table,
};

const HELP_RED: &str = "Help for Player 1 (Red)";

fn helped(moves: &str) -> Table {
    let mut table = Table::new();
    table.type_text(moves);
    table.switch_on("Hints", HELP_RED);
    table
}

fn hint(table: &mut Table) -> String {
    table.click("Hint");
    table.wait_until(|table| !table.shows_text("Thinking…"));
    assert!(table.shows_text(&table.announced()));
    table.announced()
}

#[test]
fn a_hint_says_what_kind_of_move_and_then_which() {
    for (moves, advice, best_columns) in [
        ("445536", "You can win now.", "2"),
        ("13574312", "You can win in 16.", "15"),
        ("73156114", "You must block.", "2"),
    ] {
        let mut table = helped(moves);
        assert_eq!(hint(&mut table), advice);
        let second = hint(&mut table);
        assert!(
            best_columns
                .chars()
                .any(|column| second == format!("Try column {column}.")),
            "{second}"
        );
    }
}

#[test]
fn help_can_be_for_one_seat_only() {
    let mut table = helped("44553");
    assert_eq!(hint(&mut table), "No hint for this turn.");
    table.type_text("6");
    assert!(table.shows_text("Connect Four"));
    assert_eq!(hint(&mut table), "You can win now.");
}

#[test]
fn a_hint_asked_for_before_an_undo_never_shows() {
    let mut table = helped("4455367");
    table.type_text("uhuu");
    table.hurry();
    for _ in 0..20 {
        table.update();
        assert!(table.shows_text("Connect Four"));
    }
    assert_eq!(hint(&mut table), "You can win in 2.");
}

#[test]
fn the_overlay_gives_each_columns_outcome_and_distance() {
    let mut table = helped("465536736517553177426517");
    table.switch_on("Hints", "Show each column's outcome");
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

fn reviewed() -> Table {
    let mut table = Table::new();
    table.type_text("1122334");
    table.choose(&["Menu", "Review"]);
    table.wait_until(|table| !table.all(Role::Image).is_empty());
    table
}

#[test]
fn only_a_finished_game_can_be_reviewed() {
    let mut table = Table::after("4");
    table.press(&[KeyM]);
    assert!(!table.button("Review").is_enabled());
}

#[test]
fn the_review_reads_out_its_graph_and_names_the_losing_move() {
    let mut table = reviewed();
    let story = table.names(Role::Image).concat();
    assert!(
        story.starts_with("From move 0: Red was winning. From move 1: Yellow was winning."),
        "{story}"
    );
    assert!(story.ends_with("From move 6: Red was winning."), "{story}");
    let verdict = "The turning point was move 6: Yellow played column 3. Column 4 would have won.";
    assert!(
        table.names(Role::Label).contains(&verdict.into()),
        "{:?}",
        table.names(Role::Label)
    );
    for screen @ (width, height, ratio) in SCREENS {
        table.resize(width, height, ratio);
        assert_nothing_is_clipped(&table, screen);
    }
    table.click("Play on from there");
    assert_eq!(
        (table.moves(), table.status()),
        ("11223".into(), "Yellow's turn".into())
    );
}

#[test]
fn the_proof_starts_with_the_better_move_and_ends_as_promised() {
    let mut table = reviewed();
    table.click("Show the proof");
    assert!(table.has_cell("Row 6, column 4: Yellow"));
    table.click("To the end");
    assert_eq!(table.status(), "Yellow wins!");
    table.click("Done");
    assert_eq!(table.status(), "Red wins!");
}
