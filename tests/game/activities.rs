//! The table does one thing at a time, and its own game waits untouched.

use accesskit::Role;
use bevy::prelude::KeyCode::*;
use c4_coach::Puzzle;

use crate::table::{DRAW, Machine, Table};

fn in_puzzle(table: &mut Table) -> Puzzle {
    let medium = Puzzle::of_grade(3);
    table.choose(&["Menu", "Puzzles", "Medium"]);
    Puzzle::get(medium.start).unwrap()
}

fn play_first_move(table: &mut Table, puzzle: &Puzzle) {
    table.type_text(&puzzle.solution[0].to_string());
    table.settle();
}

#[test]
fn new_game_undo_and_review_act_on_the_puzzle_that_is_shown() {
    let mut table = Table::after("1212121");
    let puzzle = in_puzzle(&mut table);
    let start = table.names(Role::GridCell);
    assert!(!table.has_button("Undo") && !table.has_button("Review"));
    for way_back in [KeyN, KeyU] {
        play_first_move(&mut table, &puzzle);
        assert_ne!(table.names(Role::GridCell), start);
        table.press(&[way_back]);
        assert_eq!(table.names(Role::GridCell), start);
    }
    table.click("Done");
    assert_eq!(
        (table.moves(), table.status()),
        ("1212121".into(), "Red wins!".into())
    );
}

#[test]
fn a_reload_comes_back_to_the_puzzle_until_it_is_left() {
    let mut table = Table::after("445");
    let puzzle = in_puzzle(&mut table);
    play_first_move(&mut table, &puzzle);
    let mut reloaded = table.restart();
    assert_eq!(reloaded.names(Role::GridCell), table.names(Role::GridCell));
    assert!(reloaded.mentions(&format!("to play and win in {}.", puzzle.win_in() - 1)));
    reloaded.click("Done");
    let table = reloaded.restart();
    assert!(table.has_cell("Row 6, column 5: Red") && table.shows_text("New game"));
}

#[test]
fn version_1_of_the_open_puzzle_opens_whole() {
    let fixture = include_str!("fixtures/puzzle-1.toml");
    let table = Table::on(&Machine::with_file("game.puzzle.toml", fixture));
    assert!(table.shows_text("Yellow to play and win in 2."));
}

#[test]
fn version_1_of_the_study_and_version_2_of_the_lesson_beneath_it_open_whole() {
    let machine = Machine::with_file("game.study.toml", include_str!("fixtures/study-1.toml"));
    machine.put_file("game.puzzle.toml", include_str!("fixtures/puzzle-2.toml"));
    let mut table = Table::on(&machine);
    assert!(table.shows_game("445") && table.shows_text("Yellow ran out of time."));
    table.click("Done");
    assert!(table.has_cell("Row 5, column 7: Red") && table.status() == "Yellow's turn");
    table.click("Done");
    assert!(table.shows_text("Block"));
}

#[test]
fn a_hint_in_a_puzzle_is_no_hint_for_the_game() {
    let mut table = Table::after("445536");
    table.give_help("Player 1");
    let column = in_puzzle(&mut table).solution[0].to_string();
    table.choose(&["Hint", "Hint"]);
    assert_eq!(table.lit_columns(), column);
    table.click("Done");
    table.settle();
    assert_eq!(table.lit_columns(), "");
}

#[test]
fn a_game_counts_once_for_the_adaptive_level_and_for_the_shop() {
    for machine in [Machine::default(), Machine::kiosk("")] {
        let is_kiosk = machine.state().kiosk.is_some();
        let mut table = Table::on(&machine);
        table.set_up_against("House blend", "Yellow", "112233");
        table.type_text("4");
        let file = if is_kiosk {
            "owner.toml"
        } else {
            "progress.toml"
        };
        let counted_once = machine.file(file);
        assert!(counted_once.contains(if is_kiosk {
            "1970-01-01 = 1"
        } else {
            "level = 3"
        }));
        table.type_text("nuu4");
        let mut table = table.restart();
        table.type_text("u4u7");
        let mut table = table.restart();
        table.type_text("u4");
        assert_eq!(
            (table.status(), machine.file(file)),
            ("Red wins!".into(), counted_once)
        );
    }
}

#[test]
fn the_computer_does_not_play_into_a_pasted_game() {
    let mut table = Table::new();
    table.choose_tea("Mint");
    table.paste("44536");
    table.assert_stays_at("44536");
}

#[test]
fn one_press_goes_back_from_a_pasted_game_to_ones_own_and_its_opponent() {
    let mut table = Table::new();
    table.set_up_against("Milk", "Yellow", "4453");
    table.paste(&DRAW[..30]);
    table.click("Back to the game before");
    assert_eq!(table.moves(), "4453");
    assert!(!table.shows_text("Back to the game before"));
    table.type_text("1");
    table.wait_until(|table| table.moves().len() == 6);
}

#[test]
fn a_game_pasted_in_a_puzzle_opens_on_the_table() {
    let mut table = Table::new();
    in_puzzle(&mut table);
    table.paste("17");
    assert!(table.has_cell("Row 6, column 7: Yellow") && table.shows_text("New game"));
}

#[test]
fn the_computer_waits_while_something_else_is_shown() {
    let mut table = Table::new();
    table.choose_tea("Milk");
    table.type_text("4m");
    table.choose(&["Puzzles", "Today's puzzle"]);
    table.assert_stays_at("4");
    table.press(&[Escape]);
    table.wait_until(|table| table.moves().len() == 2);
}
