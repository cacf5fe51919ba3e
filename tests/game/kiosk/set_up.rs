//! The first set-up, the owner's summary, and exporting the settings.

use std::io::ErrorKind;

use accesskit::Role;

use super::{FRIDAY, HOUR, INVITATION};
use crate::table::{Machine, Table};

const OFFER: &str = "Set up this table";

#[test]
fn the_set_up_asks_for_name_look_hours_and_pin_and_suggests_the_wood() {
    let mut table = Table::kiosk(include_str!("../../../assets/table.toml"));
    table.choose(&[OFFER, "The shop's name"]);
    table.type_text("Leaf & Kettle");
    table.double_tap("Next");
    assert_eq!(table.button("Tea shop").toggled(), Some(true.into()));
    table.choose(&["Next", "Open all day", "Next"]);
    table.type_text("25802580");
    assert!(table.mentions("tap a top corner five times"));
    table.click("See the window");
    table.pass(5.0);
    assert!(table.dialog() == INVITATION && table.shows_text("Leaf & Kettle"));
    let mut table = table.restart();
    assert!(table.shows_text("Leaf & Kettle") && !table.has_button(OFFER));
    table.open_owners_page();
    table.click("Opening hours");
    assert!(table.shows_text("Closes at 18:00"));
}

#[test]
fn it_never_comes_between_a_guest_and_the_game_and_once_skipped_asks_only_for_a_pin() {
    let mut table = Table::kiosk("");
    table.click_columns("4");
    assert!(table.moves() == "4" && !table.has_button(OFFER));
    table.choose(&["New game", "Skip"]);
    assert!(!table.has_button(OFFER) && !table.restart().has_button(OFFER));
    assert!(table.restart().has_button("Choose a PIN"));
    assert!(!Table::kiosk("volume = 10").has_button(OFFER) && !Table::new().has_button(OFFER));
}

#[test]
fn the_owner_is_told_whether_all_is_well() {
    let machine = Machine::kiosk("");
    machine.state().local_time = FRIDAY + 8 * HOUR;
    let mut table = Table::on(&machine);
    table.open_owners_page();
    assert_eq!(
        table.names(Role::Label)[0],
        "All is well: Started 2026-12-25 08:00, when it was switched on. Saving works. Phones cannot join."
    );
    table.click("Close");
    machine.state().write_error = Some(ErrorKind::StorageFull);
    table.type_text("4");
    table.open_owners_page();
    assert!(table.shows_text("Something needs a look") && table.mentions("Saving fails."));
}

fn exported(table: &mut Table) -> String {
    table.open_owners_page();
    table.click("Export the settings");
    assert!(table.mentions("saved as table.exported.toml"));
    table.machine.file("table.exported.toml")
}

#[test]
fn the_exported_settings_make_another_table_the_same() {
    let file = format!(
        "{}key_column_1 = 'A'",
        include_str!("../fixtures/table-2.toml")
    );
    let mut table = Table::kiosk(&file);
    table.open_owners_page();
    table.choose(&["Name and logo", "The game's title"]);
    table.type_text("Mei's \"4\" # \\");
    table.click("Close");
    let text = exported(&mut table);
    for line in file
        .lines()
        .skip(1)
        .filter(|line| line.contains('"') && !line.starts_with("days"))
    {
        assert!(text.contains(line), "{line} in {text}");
    }
    let mut other = Table::kiosk(&text);
    assert_eq!(other.title(), "Mei's \"4\" # \\");
    other.press(&[bevy::prelude::KeyCode::KeyA]);
    assert_eq!((other.moves(), exported(&mut other)), ("1".into(), text));
}

#[test]
fn the_released_sample_still_means_the_defaults() {
    let [released, none] = [include_str!("../fixtures/table-1.toml"), ""]
        .map(|file| exported(&mut Table::kiosk(file)));
    assert_eq!(released, none);
}

#[test]
fn an_export_says_that_the_logo_stays_and_names_no_picked_one() {
    for (logo, written) in [("chosen-1798200000000", ""), ("leaf.png", "leaf.png")] {
        let mut table = Table::kiosk(&format!("logo = '{logo}'"));
        assert!(exported(&mut table).contains(&format!("logo = \"{written}\"")));
        assert!(table.mentions("The logo is not in that file"));
    }
}
