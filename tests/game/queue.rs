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
    assert!(table.shows_text("Longest run: Tom, 1") && !table.mentions("Next:"));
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
fn version_1_of_its_file_opens_whole() {
    let file = include_str!("fixtures/queue-1.toml");
    let table = Table::on(&Machine::with_file("game.queue.toml", file));
    assert!(table.shows_text("Waiting: Ana, Zoë") && table.shows_text("Longest run: Mei, 4"));
}
