//! Beat the house.

use accesskit::Role;
use bevy::prelude::KeyCode;
use c4_coach::Puzzle;

use super::{FRIDAY, HOUR};
use crate::{
    puzzles::solve,
    table::{Machine, Table},
};

const OFFER: &str = "Leave your initials";

/// With three winners this week, and one of the week before.
pub fn busy_shop(settings: &str) -> Table {
    let machine = Machine::kiosk(format!("idle_minutes = 1\n{settings}"));
    machine.state().local_time = FRIDAY + 12 * HOUR;
    let record = include_bytes!("../fixtures/owner-2.toml").into();
    machine.state().files.insert("owner.toml".into(), record);
    Table::on(&machine)
}

fn in_the_window(table: &mut Table) -> String {
    table.pass(81.0);
    let said = table.names(Role::Label).join("; ");
    table.press(&[KeyCode::Space]);
    table.press(&[KeyCode::Escape]);
    said
}

#[test]
fn version_2_of_the_owners_file_fills_the_window_until_the_day_and_the_week_end() {
    let mut table = busy_shop("");
    let said = in_the_window(&mut table);
    let board = "MEI: Assam; TOM: Oolong; ANA: Jasmine; Solved today's puzzle: 12";
    let prize = "Beat Assam for a free scone";
    assert!(said.contains(board) && said.contains(prize), "{said}");
    table.machine.state().local_time += 60 * HOUR;
    let said = in_the_window(&mut table);
    assert!(
        said.contains("leave your initials here.") && said.contains(prize) && !said.contains("MEI"),
        "{said}"
    );
}

#[test]
fn a_win_without_help_may_leave_three_letters_once_and_they_outlast_a_restart() {
    let mut table = busy_shop("");
    table.open_owners_page();
    table.choose(&["Beat the house", "Remove: TOM", "Close"]);
    table.choose_tea("Milk");
    table.beat_milk();
    table.choose(&[OFFER, "J", "X", "Delete"]);
    table.type_text("m<hz");
    table.double_tap("Done");
    assert!(table.shows_text("JMH is number 3 this week.") && !table.has_button(OFFER));
    table.type_text("nu");
    assert!(!table.has_button(OFFER));
    assert!(in_the_window(&mut table.restart()).contains("MEI: Assam; ANA: Jasmine; JMH: Milk"));
}

#[test]
fn the_same_letters_keep_only_their_best_of_the_week() {
    let mut table = busy_shop("");
    table.choose_tea("Milk");
    table.beat_milk();
    table.choose(&[OFFER, "M", "E", "I", "Done"]);
    assert!(table.shows_text("MEI is number 1 this week."));
    assert_eq!(
        table
            .machine
            .file("owner.toml")
            .matches("letters = \"MEI")
            .count(),
        1
    );
}

#[test]
fn a_hint_an_undo_a_win_between_people_or_a_table_at_home_earns_no_entry() {
    for (mut table, help) in [
        (busy_shop(""), "h"),
        (busy_shop(""), "4u"),
        (Table::new(), ""),
    ] {
        table.choose_tea("Milk");
        table.type_text(help);
        table.wait_until(|table| !table.mentions("Thinking"));
        table.beat_milk();
        assert!(!table.has_button(OFFER), "{help}");
    }
    let mut table = busy_shop("");
    table.type_text("1212121");
    assert!(table.has_button("Rematch") && !table.has_button(OFFER));
}

#[test]
fn the_owner_can_turn_it_all_off_and_their_line_stays_text() {
    let mut table = Table::kiosk("idle_minutes = 1\nname = '<i>&'");
    table.open_owners_page();
    table.choose(&["Beat the house", "Your own line, such as a prize"]);
    table.type_text("<b>&\" { $name }");
    let mut table = table.restart();
    let said = in_the_window(&mut table);
    assert!(
        said.starts_with("<i>&; ") && said.contains("; <b>&\" { $name }"),
        "{said}"
    );
    table.open_owners_page();
    table.choose(&["Beat the house", "Show the week's best", "Close"]);
    table.choose_tea("Milk");
    table.beat_milk();
    assert!(!table.has_button(OFFER) && !in_the_window(&mut table).contains("<b>"));
}

#[test]
fn todays_puzzle_counts_once_for_each_guest() {
    let (mut table, puzzle) = (busy_shop(""), Puzzle::get(Puzzle::daily(20_812)).unwrap());
    for count in [13, 14] {
        for _ in 0..2 {
            table.click("Today's puzzle");
            solve(&mut table, &puzzle);
            table.click("Done");
        }
        assert!(in_the_window(&mut table).contains(&format!("puzzle: {count}")));
    }
}

#[test]
fn rude_letters_wait_for_the_owner() {
    let mut table = busy_shop("");
    table.machine.state().local_time += 7 * 24 * HOUR;
    table.choose_tea("Milk");
    table.beat_milk();
    table.choose(&[OFFER, "W", "T", "F", "Done"]);
    assert!(!table.mentions("WTF") && !in_the_window(&mut table).contains("WTF"));
    table.open_owners_page();
    assert!(table.mentions("initials may be rude"));
    table.choose(&["Beat the house", "Show WTF in the window", "Close"]);
    assert!(in_the_window(&mut table.restart()).contains("WTF: Milk"));
}

#[test]
fn a_slow_double_tap_removes_one_winner_who_can_come_back() {
    let mut table = busy_shop("");
    let kept = |table: &Table| {
        table
            .machine
            .file("owner.toml")
            .matches("letters =")
            .count()
    };
    table.open_owners_page();
    table.click("Beat the house");
    let bin = table.button("Remove: TOM").rect.center();
    for _ in 0..2 {
        table.pass(0.45);
        table.tap(bin);
    }
    assert_eq!(kept(&table), 3);
    table.click("Bring it back");
    assert!(kept(&table) == 4 && table.shows_text("TOM"));
}
