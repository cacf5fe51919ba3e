//! `table.toml` as people type it, and the logo.

use std::fs;

use accesskit::Role;
use bevy::prelude::*;
use image::{ImageFormat, RgbImage};

use crate::table::{Machine, Table};

/// What the owner's page has to say. A guest is shown none of it.
fn complaint(table: &mut Table) -> String {
    assert_eq!(table.names(Role::Alert).concat(), "");
    table.open_owners_page();
    let said = table.names(Role::Label)[1..].concat();
    assert_eq!(table.shows_text("All is well"), said.is_empty());
    table.click("Close");
    said
}

#[test]
fn the_sample_file_has_no_mistake_and_changes_nothing() {
    let screens = [include_str!("../../../assets/table.toml"), ""].map(|file| {
        let mut table = Table::kiosk(file);
        let first = table.tree();
        table.click("Menu");
        first
            .iter()
            .chain(&table.tree())
            .map(|seen| (seen.name().to_owned(), seen.rect))
            .collect::<Vec<_>>()
    });
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn a_file_as_people_type_and_save_it_reads_like_a_clean_one() {
    let clean = "title = \"Mei's tea\"\nlanguages = [\"en\", \"fr\"]\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let typed = [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{}", clean.replace('\n', "\r")),
        clean.replace(" = ", "\u{a0}=\t"),
        "Title = “Mei's tea”  # ours\nLanguages = [“en”, “fr”]".into(),
        "[table]\n  TITLE=Mei's tea\nlanguages = English, Français # both".into(),
        "languages = [\n  'en', # ours\n  'fr-CA',\n]\n\"title\" = 'Mei's tea'".into(),
    ];
    for file in typed
        .map(String::into_bytes)
        .into_iter()
        .chain([clean.into(), utf16])
    {
        let mut table = Table::on(&Machine::kiosk(file));
        assert_eq!(
            (table.title(), complaint(&mut table)),
            ("Mei's tea".into(), "".into())
        );
        table.click("Language");
        assert_eq!(table.names(Role::RadioButton), ["English", "Français"]);
    }
}

#[test]
fn a_mistake_names_its_line_and_its_fix_and_costs_only_its_own_setting() {
    for (line, fix) in [
        (
            "volume = 150",
            "`volume` must be a whole number from 0 to 100.",
        ),
        (
            "hours = \"25:00-26:00\"",
            "`hours` must be like \"09:00-17:30\", or \"always\".",
        ),
        ("days = weekdays", "`days` must be like \"mon-fri, sun\"."),
        (
            "theme = pink",
            "`theme` must be one of auto, dark, light, contrast, tea-shop.",
        ),
        (
            "languages = []",
            "`languages` must list one or more of en, es,",
        ),
        (
            "modes = [\"puzzles\"",
            "`modes` needs a ] at the end of its list.",
        ),
        (
            "logo = \"cup.png",
            "`logo` needs a \" at the end of its value.",
        ),
        (
            "idle = 5",
            "`idle` is not a setting. The nearest is `idle_minutes`.",
        ),
        (
            "name = \"Twice\"",
            "`name` is also set on line 1. Keep one of them.",
        ),
        ("pin = 1234", "`pin` does not belong in this file"),
        (
            "key_column_1 = 'Red button'",
            "`key_column_1` must name keys or gamepad buttons, such as",
        ),
        (
            "key_column_10 = A",
            "`key_column_10` is not a setting. The nearest is `key_column_1`.",
        ),
        ("version = 3", "`version` must be 1 or 2"),
        ("hours_sat = late", "`hours_sat` must be like"),
        ("hours = '09:00-14:00, 12:00-18:00'", "`hours` must be like"),
        ("hours_day = 9-5", "`hours_day` is not a setting"),
        ("open all day", "Write a setting as"),
    ] {
        let mut table = Table::kiosk(&format!("name = 'Leaf'\n\n{line}\ntitle = 'Tea'"));
        let said = complaint(&mut table);
        assert!(said.contains(&format!("Line 3: {fix}")), "{said}");
        assert!(table.shows_text("Leaf") && table.title() == "Tea");
        table.type_text("4");
        assert_eq!(table.moves(), "4");
    }
}

#[test]
fn seven_arcade_buttons_can_be_the_columns_even_as_modifier_keys() {
    use KeyCode::*;

    let names = ["Ctrl", "Alt", "Space", "Shift", "Z", "X", "Pad West"];
    let lines = names
        .iter()
        .zip(1..)
        .map(|(name, column)| format!("key_column_{column} = \"{name}\"\n"));
    let mut table = Table::kiosk(&lines.collect::<String>());
    assert_eq!(complaint(&mut table), "");
    let pad = table.connect_gamepad();
    table.press(&[ControlLeft, AltLeft, Space, ShiftLeft, KeyZ, KeyX]);
    table.press_on_pad(pad, &[GamepadButton::West]);
    assert_eq!(table.moves(), "1234567");
    // A hand may still be on one button when the other player presses theirs.
    for held in [ControlLeft, AltLeft, ShiftLeft] {
        table.chord(&[held, KeyZ]);
    }
    assert_eq!(table.moves(), "1234567152545");
}

#[test]
fn a_key_that_is_given_twice_stays_with_its_first_column() {
    let mut table = Table::kiosk("key_column_1 = A\nkey_column_2 = a");
    let said = complaint(&mut table);
    assert!(
        said.contains("Line 2: `key_column_2` has A, which `key_column_1` has too."),
        "{said}"
    );
    table.press(&[KeyCode::KeyA]);
    assert_eq!(table.moves(), "1");
}

#[test]
fn a_file_that_cannot_be_read_at_all_says_why() {
    for (file, cause) in [
        (vec![b'#'; 70_000], "no larger than 64 kB"),
        (b"name = 'Caf\xe9'".into(), "UTF-8"),
        (br"{\rtf1 name = Leaf}".into(), "plain text"),
        (b"a\n".repeat(9000), "There are 8998 more mistakes."),
    ] {
        let mut table = Table::on(&Machine::kiosk(file));
        let said = complaint(&mut table);
        assert!(said.contains(cause), "{said}");
        assert_eq!(table.open_columns(), "1234567");
    }
}

#[test]
fn a_table_whose_file_vanishes_keeps_its_settings_and_tells_the_owner() {
    let table = Table::kiosk("title = 'Tea'");
    let replace_file = |file| table.machine.state().kiosk.as_mut().unwrap().table_file = file;
    for gone in [None, Some(Err("Not found".into()))] {
        replace_file(gone);
        let mut table = table.restart();
        assert_eq!(table.title(), "Tea");
        assert!(complaint(&mut table).contains("its last settings are in use"));
    }
    replace_file(Some(Ok(Vec::new())));
    let mut table = table.restart();
    assert_eq!(
        (table.title(), complaint(&mut table)),
        ("Connect Four".into(), "".into())
    );
}

#[test]
fn a_logo_is_shown_in_its_own_shape_or_its_fault_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    RgbImage::new(600, 300).save(path("wide.png")).unwrap();
    RgbImage::new(60, 30)
        .save_with_format(path("really-jpeg.png"), ImageFormat::Jpeg)
        .unwrap();
    RgbImage::new(4097, 1).save(path("long.png")).unwrap();
    fs::write(path("heavy.png"), vec![0; 3 << 20]).unwrap();
    fs::write(path("cut.png"), &fs::read(path("wide.png")).unwrap()[..90]).unwrap();
    fs::write(path("text.png"), "<html>").unwrap();
    for (name, fault) in [
        ("wide.png", ""),
        ("really-jpeg.png", ""),
        ("long.png", "is too large"),
        ("heavy.png", "is too large"),
        ("cut.png", "is damaged"),
        ("text.png", "is damaged"),
        ("none.png", "was not found"),
    ] {
        let machine = Machine::kiosk(format!("logo = {name}"));
        machine.state().kiosk.as_mut().unwrap().folder = folder.path().into();
        let mut table = Table::on(&machine);
        table.settle();
        let shapes: Vec<_> = table
            .having::<ImageNode>()
            .iter()
            .map(|(logo, _)| table.rect(*logo))
            .map(|rect| (rect.width() / rect.height()).round())
            .collect();
        if fault.is_empty() {
            assert_eq!((shapes, complaint(&mut table)), (vec![2.0], "".into()));
            table.open_owners_page();
            table.click("Name and logo");
            assert_eq!(table.names(Role::Image).concat(), "Your logo");
        } else {
            assert!(
                shapes.is_empty()
                    && complaint(&mut table).starts_with(&format!("The logo {name} {fault}")),
                "{name}"
            );
        }
    }
}
