//! My games.

use std::io::ErrorKind;

use accesskit::Role;

use crate::table::{DRAW, Machine, Table};

const VERSION_1: &str = include_str!("fixtures/games-1.txt");
const LISTED: [&str; 4] = [
    "Ana – Zoë, Winner: Zoë · 2026-12-25",
    "You – House blend, Draw · 2026-12-25",
    "Jasmine – <b>&\", Winner: <b>&\" · 2026-12-24",
    "Zoë – Yellow, Winner: Zoë",
];

fn at_list(machine: &Machine) -> Table {
    let mut table = Table::on(machine);
    table.choose(&["Menu", "My games"]);
    table
}

fn listed(table: &Table) -> Vec<String> {
    let mut names = table.names(Role::Button);
    names.retain(|name| name.contains(" – ") && !name.starts_with("Delete"));
    names
}

fn import(table: &mut Table, bytes: impl Into<Vec<u8>>) {
    table.machine.state().file_to_choose = bytes.into();
    table.click("Import");
    table.update();
}

/// Each with a time of its own.
fn many(count: usize) -> String {
    (0..count)
        .map(|number| format!("2020-01-01 {number:05} | A | B | 1-0 | 1122334\n"))
        .collect()
}

#[test]
fn a_finished_game_is_kept_once_and_opens_in_the_study() {
    let mut table = Table::after("1");
    table.name_seat("Player 1", "Ana|Bo");
    table.type_text("122334u4uyn44n");
    table.paste(DRAW);
    let mut table = at_list(&table.machine);
    assert_eq!(
        listed(&table),
        ["Ana¦Bo – Yellow, Winner: Ana¦Bo · 1970-01-01"]
    );
    table.click("Ana¦Bo – Yellow");
    table.wait_for_review();
    assert!(table.shows_game("112233"));
}

#[test]
fn version_1_opens_whole_and_gives_the_record_against_each_opponent() {
    let more = "2026-12-26 | <b>&\" | [level 4] | 0-1 | 12121232\n2026-12-26 | <b>&\" | [level 4] | 1-0 | 1212121\n";
    assert_eq!(
        listed(&at_list(&Machine::with_file("games-1.txt", VERSION_1))),
        LISTED
    );
    let mut table = at_list(&Machine::with_file(
        "games-1.txt",
        format!("{VERSION_1}{more}"),
    ));
    table.click("Record");
    assert_eq!(
        table.names(Role::Label)[0],
        "<b>&\" – Jasmine: Won 2 · drawn 0 · lost 1"
    );
}

#[test]
fn the_games_of_a_released_save_appear_once_and_stay_deleted() {
    let rounds = (0..10).map(|_| "[[rounds]]\nmoves = '1122334'\nswapped = false\ncounts = true\n");
    let saved = "version = 1\nnames = ['Ana', '']\ncomputer = [false, true]\nlevel = 3\nhelp = [false, false]\n\
                 earlier_wins = [0, 0]\nearlier_draws = 0\nround = 9\nplayed = 7\n";
    let machine = Machine::with_file("game.toml", saved.to_owned() + &rounds.collect::<String>());
    Table::on(&machine);
    let mut table = at_list(&machine);
    assert!(table.shows_text("1–8 of 10") && listed(&table)[0] == "Ana – Mint, Winner: Ana");
    let delete = table
        .all(Role::Button)
        .into_iter()
        .find(|seen| seen.name().starts_with("Delete"));
    table.tap(delete.unwrap().rect.center());
    assert!(at_list(&machine).shows_text("1–8 of 9"));
}

#[test]
fn a_deleted_game_can_be_brought_back() {
    let mut table = at_list(&Machine::with_file("games-1.txt", VERSION_1));
    table.double_tap(&format!("Delete: {}", LISTED[0]));
    assert_eq!(listed(&at_list(&table.machine)), LISTED[1..]);
    table.click("Bring it back");
    assert_eq!(listed(&table), LISTED);
}

#[test]
fn an_export_imports_elsewhere_however_it_was_saved_and_never_twice() {
    let mut table = at_list(&Machine::with_file("games-1.txt", VERSION_1));
    table.click("Export");
    let text = table.machine.state().exported.clone();
    assert_eq!(text, VERSION_1);
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut other = at_list(&Machine::default());
    for (bytes, added) in [
        (
            format!("\u{feff}{}\r\n\r\n", text.replace('\n', " \r\n")).into_bytes(),
            4,
        ),
        (
            text.replace(" | ", "\t")
                .replace("draw", "Draw")
                .into_bytes(),
            0,
        ),
        (
            text.replace(' ', "\u{a0}").replace('\n', "\r").into_bytes(),
            0,
        ),
        (utf16, 0),
    ] {
        import(&mut other, bytes);
        assert!(other.shows_text(&format!("Games added: {added}.")));
        assert_eq!(listed(&other), LISTED);
    }
}

#[test]
fn a_bad_import_names_its_cause_and_keeps_the_good_lines() {
    let mut table = at_list(&Machine::default());
    for (text, cause) in [
        (
            "- | A | B | 1-0 | 1122334\nhello",
            "Games added: 1. Line 2: A game is written as",
        ),
        (
            "- | A | B | 0-1 | 1122334",
            "Line 1: The result does not fit the moves.",
        ),
        (
            "\n- | A | B | 1-0 | 1111111",
            "Line 2: Move 7: Column 1 is full.",
        ),
        (
            "# Connect Four games, version 2\n- | C | D | 1-0 | 1122334",
            "A newer version",
        ),
        (&" ".repeat(4_000_001), "That file is larger than 4 MB."),
        (&many(10_000), "The list can hold 10000 games"),
    ] {
        import(&mut table, text);
        assert!(table.mentions(cause), "{cause}");
        assert_eq!(listed(&table).len(), 1);
    }
}

#[test]
fn a_full_list_and_full_storage_say_so_and_deleting_makes_room() {
    let mut table = at_list(&Machine::default());
    import(&mut table, many(10_000));
    assert!(table.shows_text("1–8 of 10000"));
    import(&mut table, many(10_000));
    assert!(table.shows_text("Games added: 0."), "none of them is new");
    table.click("Close");
    table.type_text("1212121");
    assert!(
        table
            .names(Role::Alert)
            .concat()
            .starts_with("The list can hold 10000 games")
    );
    let first = table
        .machine
        .file("games-1.txt")
        .replacen("\n2020", "\n# 2020", 1);
    table
        .machine
        .state()
        .files
        .insert("games-1.txt".into(), first.into());
    table.type_text("n1313131");
    assert!(table.machine.file("games-1.txt").ends_with("1313131\n"));

    let mut table = Table::after("121212");
    table.machine.state().write_error = Some(ErrorKind::StorageFull);
    table.type_text("1");
    assert!(
        table
            .names(Role::Alert)
            .concat()
            .starts_with("Saving failed")
    );
}

#[test]
fn two_windows_both_add_to_the_list() {
    let mut first = Table::new();
    let mut second = Table::on(&first.machine.window("game-2.toml"));
    first.type_text("1212121");
    second.type_text("12121232");
    assert_eq!(listed(&at_list(&first.machine)).len(), 2);
}

#[test]
fn a_kiosk_keeps_none() {
    let mut table = Table::kiosk("");
    table.type_text("1212121m");
    assert!(
        !table.has_button("My games") && !table.machine.state().files.contains_key("games-1.txt")
    );
}

#[test]
fn a_game_that_was_undone_and_ended_otherwise_is_kept_both_ways() {
    let mut table = Table::new();
    table.type_text("1212121u32");
    assert_eq!(
        listed(&at_list(&table.machine)),
        [
            "Red – Yellow, Winner: Yellow · 1970-01-01",
            "Red – Yellow, Winner: Red · 1970-01-01"
        ]
    );
}
