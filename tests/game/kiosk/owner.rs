//! The hidden gesture, the PIN and the owner's pages.

use accesskit::Role;
use bevy::prelude::{KeyCode::*, *};

use super::{FRIDAY, HOUR, INVITATION, OWNER, WARNING};
use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    table::{LANGUAGES, Machine, Table},
};

fn knock(table: &mut Table, times: usize, pause: f32) {
    for _ in 0..times {
        table.pass(pause);
        table.tap(Vec2::splat(20.0));
    }
}

fn with_pin() -> Table {
    let mut table = Table::kiosk("idle_minutes = 60");
    table.open_owners_page();
    table.click("Close");
    table
}

#[test]
fn five_quick_taps_in_the_corner_lead_to_choosing_a_pin() {
    let mut table = Table::kiosk("");
    knock(&mut table, 6, 2.0);
    knock(&mut table, 3, 0.2);
    assert_eq!(table.dialog(), "");
    knock(&mut table, 1, 0.2);
    assert_eq!(table.dialog(), "Choose a PIN");
    table.choose(&["1", "2", "3", "4", "1", "2", "3", "5"]);
    assert!(table.mentions("The two were different"));
    table.choose(&["9", "0", "7", "Delete", "9", "0", "9", "0", "9", "0"]);
    assert_eq!(table.dialog(), OWNER);
    assert_eq!(table.moves(), "");
    assert!(!table.machine.file("owner.toml").contains("\"9090\""));
}

#[test]
fn taps_in_either_top_corner_count_however_slow_the_frames() {
    for corner in [Vec2::splat(20.0), Vec2::new(1260.0, 20.0)] {
        let mut table = Table::kiosk("");
        for taps in [1, 4] {
            (0..taps).for_each(|id| table.queue_tap(id, corner));
            table.step(std::time::Duration::from_secs(2));
        }
        assert_eq!(table.dialog(), "Choose a PIN");
    }
}

#[test]
fn guessing_is_slowed_through_restarts_and_changes_of_date() {
    let mut table = with_pin();
    table.press(&[F2]);
    table.type_text("00001111");
    assert!(table.shows_text("That is not the PIN."));
    table.type_text("22222580");
    assert!(table.mentions("wait 1 min") && !table.button("2").is_enabled());
    table.pass(61.0);
    table.press(&[F2]);
    table.type_text("3333");
    assert!(table.mentions("wait 2 min"));

    table.machine.state().local_time += 100 * HOUR;
    let mut table = table.restart();
    table.pass(110.0);
    table.open_owners_page();
    assert_eq!(table.dialog(), "Owner's PIN");
    table.pass(11.0);
    table.type_text("2580");
    assert_eq!(table.dialog(), OWNER);
}

#[test]
fn whoever_holds_the_machine_can_reset_the_pin_and_loses_nothing_else() {
    let mut table = with_pin();
    table.open_owners_page();
    table.choose(&["Name and logo", "The game's title"]);
    table.type_text("Tea for two");
    table.machine.state().kiosk.as_mut().unwrap().resets_pin = true;
    table.machine.state().local_time = FRIDAY + 8 * HOUR;
    let mut table = table.restart();
    assert_eq!(table.dialog(), "Choose a PIN");
    table.type_text("13571357");
    assert!(table.shows_text("Tea for two"));
    assert!(table.shows_text("The PIN was last reset 2026-12-25 08:00."));
}

#[test]
fn changing_the_pin_takes_the_old_one() {
    let mut table = Table::kiosk("");
    table.open_owners_page();
    table.click("Change the PIN");
    table.type_text("1357");
    assert!(table.dialog() == "The present PIN" && table.shows_text("That is not the PIN."));
    table.type_text("258013571357");
    table.click("Close");
    table.open_owners_page();
    assert!(table.shows_text("That is not the PIN."));
    table.type_text("1357");
    assert_eq!(table.dialog(), OWNER);
}

#[test]
fn every_setting_takes_effect_and_outlasts_a_restart() {
    let machine = Machine::kiosk("");
    machine.state().local_time = FRIDAY + 18 * HOUR;
    let mut table = Table::on(&machine);
    table.open_owners_page();
    table.choose(&["Name and logo", "The shop's name"]);
    table.type_text("Leaf & Kettle");
    table.choose(&["Back", "Look and sound", "Tea shop", "Volume 50%", "Back"]);
    table.choose(&[
        "For guests",
        "Computer",
        "Share",
        "Clears after 2 min unused",
        "Back",
    ]);
    table.choose(&[
        "Opening hours",
        "Open all day",
        "Closes at 18:30",
        "Sat",
        "Back",
        "Languages",
    ]);
    table.choose(&LANGUAGES[2..]);
    table.choose(&["Starts in: Automatic", "Español"]);

    let mut table = table.restart();
    assert!(table.shows_text("Leaf & Kettle"));
    table.follow(&["menu", "language"]);
    assert_eq!(table.names(Role::RadioButton), LANGUAGES[..2]);
    assert_eq!(table.button("Español").toggled(), Some(true.into()));
    table.choose(&["English", "Back"]);
    assert!(
        !table.shows_text("Computer") && !table.shows_text("Share") && table.shows_text("Puzzles")
    );
    table.click("Look");
    assert_eq!(table.button("Tea shop").toggled(), Some(true.into()));
    table.choose(&["Back", "Sound"]);
    assert!(table.shows_text("Volume 50%"));
    table.click("Close");
    table.paste("4453");
    assert_eq!(table.moves(), "", "sharing is off");
    table.pass(121.0);
    assert_eq!(table.dialog(), WARNING);
    table.pass(21.0);
    let open = table.dialog();
    for later in [HOUR / 2, 16 * HOUR] {
        machine.state().local_time += later;
        table.update();
        assert_ne!(
            table.dialog(),
            open,
            "closed on Friday evening, and on Saturday"
        );
    }
}

#[test]
fn the_later_of_the_page_and_the_file_wins() {
    let mut table = Table::kiosk("title = 'A'\nname = 'B'");
    table.open_owners_page();
    table.choose(&["Name and logo", "The game's title"]);
    table.type_text("1");
    table.click("The shop's name");
    table.type_text("2");
    table.machine.state().kiosk.as_mut().unwrap().table_file =
        Some(Ok("title = 'C'\nname = 'B'".into()));
    let table = table.restart();
    assert!(table.shows_text("C") && table.shows_text("B2"));
}

#[test]
fn games_are_counted_once_each_by_day_and_the_tables_own_are_not() {
    let machine = Machine::kiosk("idle_minutes = 1");
    machine.state().local_time = FRIDAY - 12 * HOUR;
    let mut table = Table::on(&machine);
    table.type_text("1212121uyu1n44n7676767");
    table.pass(120.0);
    assert_eq!(table.dialog(), INVITATION);
    machine.state().local_time += 24 * HOUR;
    table.press(&[Space, Escape]);
    table.type_text("1212121");
    let mut table = table.restart();
    table.open_owners_page();
    table.click("Games played");
    assert!(
        table.names(Role::Image)[0]
            .ends_with("Wed 2026-12-23: 0, Thu 2026-12-24: 2, Fri 2026-12-25: 1")
    );
    table.click("Earlier");
    assert!(table.shows_text("2026-12-12 – 2026-12-18") && table.mentions("In all: 3."));
}

#[test]
fn version_1_of_the_owners_file_opens_whole() {
    let machine = Machine::kiosk("");
    machine.state().local_time = FRIDAY;
    machine.state().files.insert(
        "owner.toml".into(),
        include_bytes!("../fixtures/owner-1.toml").into(),
    );
    let mut table = Table::on(&machine);
    assert_eq!(table.title(), "Tea for two");
    table.press(&[F2]);
    table.type_text("2580");
    table.click("Games played");
    assert!(table.mentions("In all: 53."));
}

#[test]
fn version_3_of_the_owners_file_opens_whole() {
    let machine = Machine::kiosk("");
    machine.state().kiosk.as_mut().unwrap().table_file = None;
    machine.put_file("owner.toml", include_str!("../fixtures/owner-3.toml"));
    let mut table = Table::on(&machine);
    assert!(table.shows_text("Leaf") && table.title() == "Tea for two");
    table.open_owners_page();
    assert!(table.mentions("last reset 2026-12-24 08:00"));
    table.click("Games played");
    assert!(table.mentions("In all: 12."));
}

#[test]
fn every_page_and_curtain_fits_in_every_language() {
    let name = "The Leaf and Kettle Tea Rooms of Old Kew";
    for (language, screen @ (width, height, ratio)) in LANGUAGES
        .into_iter()
        .flat_map(|language| [(language, SCREENS[1]), (language, SCREENS[2])])
    {
        let file = format!(
            "language = {language}\nname = {name}\nidle_minutes = 1\nhours = 0-23\ncolour = 1"
        );
        let mut table = Table::kiosk(&file);
        table.resize(width, height, ratio);
        table.type_text("4");
        assert_nothing_is_clipped(&table, screen);
        table.pass(61.0);
        assert_nothing_is_clipped(&table, screen);
        table.press(&[Space, F2]);
        assert_nothing_is_clipped(&table, screen);
        table.type_text("25802580");
        assert_nothing_is_clipped(&table, screen);
        for page in &table.names(Role::Button)[..9] {
            table.click(page);
            assert_nothing_is_clipped(&table, screen);
            table.press(&[Escape]);
        }
    }
}
