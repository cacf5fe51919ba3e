//! Opening hours, and a clock that is moved.

use accesskit::Role;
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

#[test]
fn hours_are_read_as_on_a_shops_door() {
    for (written, opens, closes) in [
        ("9-5", "09:00", "17:00"),
        ("9:30 - 5:30", "09:30", "17:30"),
        ("10:00-6:00", "10:00", "18:00"),
        ("9am-5", "09:00", "17:00"),
        ("9 till 5pm", "09:00", "17:00"),
        ("11-11", "11:00", "23:00"),
        ("9-10", "09:00", "22:00"),
        ("8-12", "08:00", "12:00"),
        ("12-8", "12:00", "20:00"),
        ("12-2", "12:00", "14:00"),
        ("4-11am", "04:00", "11:00"),
        ("2-6", "14:00", "18:00"),
        ("6-11pm", "18:00", "23:00"),
        ("9-10pm", "09:00", "22:00"),
        ("6pm-1", "18:00", "01:00"),
        ("noon to midnight", "12:00", "00:00"),
        ("9h-17h30", "09:00", "17:30"),
        ("09:00-05:00", "09:00", "05:00"),
        ("11:00-10:00", "11:00", "10:00"),
        ("18-1", "18:00", "01:00"),
    ] {
        let mut table = at(0, &format!("hours = '{written}'"));
        table.open_owners_page();
        table.click("Opening hours");
        let shown = [format!("Opens at {opens}"), format!("Closes at {closes}")];
        assert!(shown.iter().all(|text| table.shows_text(text)), "{written}");
    }
}

#[test]
fn a_choice_on_the_table_that_the_file_has_overruled_does_not_come_back() {
    let mut table = at(0, "hours = '09:00-17:00'");
    table.open_owners_page();
    table.choose(&["Opening hours", "Closes at 17:30"]);
    for (filed, closes) in [
        ("oops", None),
        ("09:00-17:00", Some("17:30")),
        ("09:00-20:00", Some("20:00")),
        ("09:00-17:00", Some("17:00")),
    ] {
        let file = format!("hours = '{filed}'").into();
        table.machine.state().kiosk.as_mut().unwrap().table_file = Some(Ok(file));
        table = table.restart();
        table.open_owners_page();
        table.click("Opening hours");
        assert!(
            closes.is_none_or(|time| table.shows_text(&format!("Closes at {time}"))),
            "{filed}"
        );
    }
}

#[test]
fn each_day_may_have_its_own_hours_and_the_night_card_says_when_it_opens_next() {
    let mut table = at(0, include_str!("../fixtures/table-2.toml"));
    table.pass(21.0);
    for (hour, opens) in [
        (8, Some("Fri at 09:00")),
        (22, None),
        (23, Some("Sat at 10:00")),
        (24 + 13, None),
        (24 + 14, Some("Tue at 09:00")),
        (48 + 12, Some("Tue at 09:00")),
    ] {
        table.machine.state().local_time = FRIDAY + hour * HOUR;
        table.update();
        assert_eq!(is_dark(&table), opens.is_some(), "hour {hour}");
        if let Some(opens) = opens {
            assert_eq!(
                table.names(Role::Label)[..2],
                ["The Copper Kettle".into(), format!("Opens {opens}")]
            );
        }
    }
    let place = |table: &Table| table.all(Role::Label)[0].rect.min;
    table.settle();
    let before = place(&table);
    assert!(table.pass(600.0) <= 21, "it sleeps");
    assert!(place(&table).distance(before) > 50.0, "it drifts");
}

#[test]
fn without_the_card_the_night_is_black() {
    let mut table = at(0, "name = 'Leaf'\nhours = 9-5");
    table.pass(21.0);
    assert!(is_dark(&table) && !table.mentions("Opens"));
}

#[test]
fn the_owner_sets_one_days_hours_on_the_table() {
    let mut table = at(0, "hours = 9-5\nHours Sunday = Closed\ndays = mon-sun");
    table.open_owners_page();
    table.choose(&["Opening hours", "Hours by day", "Fri", "Closes at 17:30"]);
    let mut table = table.restart();
    table.open_owners_page();
    table.choose(&["Opening hours", "Hours by day"]);
    assert_eq!(
        table.names(Role::Button)[3..7],
        [
            "Thu, 09:00-17:00",
            "Fri, 09:00-17:30",
            "Sat, 09:00-17:00",
            "Sun, Closed"
        ]
    );
    table.choose(&["Fri", "The usual hours", "Back"]);
    assert!(table.has_button("Fri, 09:00-17:00"));
}

#[test]
fn a_midday_break_darkens_the_window() {
    for hours in ["10:00-13:00, 15:00-19:00", "10-1 and 3-7"] {
        let mut table = at(0, &format!("hours = '{hours}'\nnight_card = true"));
        table.pass(61.0);
        for (hour, is_open) in [(12, true), (15, true), (19, false), (13, false)] {
            table.machine.state().local_time = FRIDAY + hour * HOUR;
            table.update();
            assert_eq!(!is_dark(&table), is_open, "{hours} at {hour}");
        }
        assert!(table.shows_text("Opens Fri at 15:00"));
    }
}

#[test]
fn each_switch_puts_back_the_owners_hours_even_after_a_restart() {
    let mut table = at(0, "hours = '9-11, 5-8'\nhours_fri = '08:00-23:00'");
    table.open_owners_page();
    table.choose(&["Opening hours", "A midday break", "Fri", "Open all day"]);
    let mut table = table.restart();
    table.open_owners_page();
    table.choose(&["Opening hours", "Open all day", "Fri", "A midday break"]);
    table.choose(&["Break until 17:30", "Hours by day", "Fri"]);
    table.choose(&["The usual hours", "The usual hours", "Back"]);
    assert!(table.has_button("Thu, 09:00-11:00, 17:30-20:00"));
    assert!(table.has_button("Fri, 08:00-23:00"));
}
