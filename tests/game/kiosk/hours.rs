//! Opening hours, and a clock that is moved.

use bevy::prelude::*;

use super::{FRIDAY, HOUR, INVITATION, MINUTE};
use crate::table::{Machine, Table};

fn at(time: i64, settings: &str) -> Table {
    let machine = Machine::kiosk(format!("idle_minutes = 1\n{settings}"));
    machine.state().local_time = FRIDAY + time;
    Table::on(&machine)
}

fn is_dark(table: &Table) -> bool {
    let is_cover = |&(entity, fill): &(Entity, &BackgroundColor)| {
        fill.0 == Color::BLACK && table.rect(entity).size() == Vec2::new(1280.0, 720.0)
    };
    table.having().iter().any(is_cover) && table.dialog() == "Closed"
}

#[test]
fn hours_past_midnight_belong_to_the_day_that_they_began_on() {
    let mut table = at(0, "hours = '6pm to 1.30am'\ndays = 'thu-fri'");
    table.pass(61.0);
    for (time, is_open) in [
        (HOUR, true),
        (HOUR + 30 * MINUTE, false),
        (18 * HOUR - MINUTE, false),
        (18 * HOUR, true),
        (25 * HOUR + 29 * MINUTE, true),
        (44 * HOUR, false),
        (-23 * HOUR, false),
    ] {
        table.machine.state().local_time = FRIDAY + time;
        table.update();
        assert_eq!(!is_dark(&table), is_open, "minute {}", time / MINUTE);
    }
}

#[test]
fn it_sleeps_through_the_night_and_wakes_by_itself() {
    let mut table = at(8 * HOUR, "hours = '09:00-17:30'");
    assert!(table.is_empty(), "the first screen is the game");
    table.pass(21.0);
    assert!(is_dark(&table));
    assert!(table.pass(58.0 * 60.0) <= 60, "one frame a minute");
    assert!(is_dark(&table));
    table.pass(165.0);
    assert_eq!(table.dialog(), INVITATION);
}

#[test]
fn closing_time_waits_for_a_game_and_a_touch_in_the_dark_wakes_it() {
    let mut table = at(17 * HOUR + 29 * MINUTE, "hours = '09:00-17:30'");
    for column in ["1", "2", "3"] {
        table.type_text(column);
        table.pass(50.0);
    }
    assert_eq!((table.dialog(), table.moves()), ("".into(), "123".into()));
    table.pass(31.0);
    assert!(is_dark(&table));
    table.tap(Vec2::new(800.0, 400.0));
    assert!(table.is_empty());
}

#[test]
fn moving_the_clock_neither_clears_a_game_nor_keeps_it_for_ever() {
    let mut table = at(12 * HOUR, "hours = '09:00-17:30'");
    table.type_text("44");
    for jump in [HOUR, 9000 * HOUR, -20_000 * HOUR, i64::MIN / 2] {
        table.machine.state().local_time += jump;
        table.pass(10.0);
        assert_eq!((table.dialog(), table.moves()), ("".into(), "44".into()));
    }
    table.pass(41.0);
    assert_eq!(table.moves(), "");
}
