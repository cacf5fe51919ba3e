//! Winner stays on.

use bevy::prelude::KeyCode;

use crate::table::{DRAW, Machine, Table};

const RED_WINS: &str = "1212121";
const YELLOW_WINS: &str = "12121232";

fn friday(mut table: Table) -> Table {
    table.start_queue(&["Mei", "Tom", "Ana", "<b>&\""]);
    table
}

#[test]
fn the_next_in_line_takes_the_losers_seat_and_starts() {
    let mut table = friday(Table::new());
    assert!(table.shows_text("Waiting: Ana, <b>&\""));
    table.type_text(RED_WINS);
    table.double_tap("Next: Ana");
    assert_eq!(table.score(), "Ana (Red) 0, Mei (Yellow) 0, draws 0");
    table.type_text(YELLOW_WINS);
    let mut table = table.restart();
    table.click("Next: <b>&\"");
    table.type_text(RED_WINS);
    table.click("Next: Tom");
    assert!(table.shows_text("Waiting: Ana, Mei") && table.shows_text("Longest run: Mei, 2"));
}

#[test]
fn a_run_follows_undo_and_no_game_counts_or_moves_the_queue_twice() {
    let mut table = friday(Table::new());
    table.type_text("1212121u");
    assert!(!table.mentions("Longest run"));
    table.type_text("32uy");
    assert!(table.shows_text("Longest run: Tom, 1"));
    table.click("Next: Ana");
    table.type_text("uuy");
    assert!(table.shows_text("Longest run: Tom, 1") && table.has_button("Next: Ana"));
}

#[test]
fn undo_after_next_or_a_rematch_brings_back_the_two_who_played_and_the_queue_as_it_was() {
    for way in ["Next: Ana", "Rematch"] {
        let mut table = friday(Table::new());
        table.type_text(RED_WINS);
        table.click(way);
        let mut table = table.restart();
        table.type_text("u");
        assert_eq!(table.score(), "Mei (Red) 1, Tom (Yellow) 0, draws 0");
        assert!(table.shows_text("Waiting: Ana, <b>&\"") && table.has_button("Next: Ana"));
    }
}

#[test]
fn a_game_against_a_tea_leaves_the_longest_run_alone() {
    let mut table = friday(Table::new());
    table.type_text(RED_WINS);
    table.set_up_against("Mint", "Yellow", "1212123");
    table.wait_until(|table| table.has_button("Rematch"));
    table.choose(&["Menu", "Computer", "Two people"]);
    assert!(table.shows_text("Longest run: Mei, 1"));
}

#[test]
fn a_win_on_time_that_is_undone_and_repeated_counts_once() {
    let mut table = friday(Table::new());
    table.set_timer("15 s");
    for keys in ["4", "u"] {
        table.type_text(keys);
        assert!(!table.mentions("Longest run"));
        table.pass(15.1);
        assert!(table.shows_text("Longest run: Mei, 1"));
    }
}

#[test]
fn next_refuses_to_put_one_name_on_both_seats() {
    let mut table = friday(Table::new());
    table.type_text(RED_WINS);
    table.choose(&["Mei", "Name"]);
    table.press(&[KeyCode::Backspace; 3]);
    table.type_text("ana");
    table.choose(&["Close", "Next: Ana"]);
    assert!(table.alert().starts_with("Ana is both seated and waiting."));
    assert_eq!(table.score(), "ana (Red) 1, Tom (Yellow) 0, draws 0");
}

#[test]
fn after_a_draw_the_same_two_play_again() {
    let mut table = friday(Table::new());
    table.type_text(DRAW);
    assert!(!table.mentions("Next:"));
    table.click("Rematch");
    assert!(table.score().starts_with("Tom (Red) 0, Mei"));
}

#[test]
fn a_name_can_leave_and_one_too_many_is_refused_with_its_reason() {
    let mut table = friday(Table::new());
    table.choose(&["Waiting: Ana", "Remove: Ana", "Add a name"]);
    table.type_text("Mei");
    table.click("Add");
    assert!(table.shows_text("That name is here already."));
    table.click("Add a name");
    table.press(&[KeyCode::Backspace; 3]);
    for number in 1..=20 {
        table.type_text(&format!("Guest {number}"));
        table.press(&[KeyCode::Enter]);
    }
    assert!(
        table.shows_text("20. Guest 19") && table.shows_text("The queue holds up to 20 names.")
    );
}

#[test]
fn a_shop_keeps_the_queue_through_half_an_hours_break_and_then_clears_it() {
    let mut table = friday(Table::kiosk(""));
    table.type_text(RED_WINS);
    table.pass(29.0 * 60.0);
    table.click("Next: Ana");
    table.pass(30.0 * 60.0 + 21.0);
    table.press(&[KeyCode::Space]);
    assert!(table.is_empty() && !table.mentions("Waiting"));
    assert!(!table.machine.file("game.queue.toml").contains("Mei"));
}

#[test]
fn both_versions_of_its_file_open_whole() {
    for file in [
        include_str!("fixtures/queue-1.toml"),
        include_str!("fixtures/queue-2.toml"),
    ] {
        let table = Table::on(&Machine::with_file("game.queue.toml", file));
        for table in [table.restart(), table] {
            assert!(
                table.shows_text("Waiting: Ana, Zoë") && table.shows_text("Longest run: Mei, 4")
            );
        }
    }
}
