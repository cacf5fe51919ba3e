//! My games.

use accesskit::Role;

use crate::table::{DRAW, Machine, Table};

const VERSION_1: &str = include_str!("fixtures/games-1.txt");
const EXPORT_2: &str = include_str!("fixtures/export-2.csv");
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
    names.retain(|name| name.contains(" – ") && !name.starts_with("More"));
    names
}

fn delete_latest(table: &mut Table) {
    let mut buttons = table.all(Role::Button).into_iter();
    let more = buttons.find(|seen| seen.name().starts_with("More: "));
    table.tap(more.unwrap().rect.center());
    table.choose(&["Delete", "Back"]);
}

pub fn import(table: &mut Table, bytes: impl Into<Vec<u8>>) {
    table.machine.state().file_to_choose = bytes.into();
    table.click("Import");
    table.update();
}

/// Lines of an export, for games that ended a second apart.
fn many(count: usize) -> String {
    let line = |second| {
        let (hour, minute, second) = (second / 3600, second / 60 % 60, second % 60);
        format!("2020-01-01 {hour:02}:{minute:02}:{second:02} | A | B | 1-0 | 1122334\n")
    };
    (0..count).map(line).collect()
}

pub fn exported(table: &mut Table) -> String {
    table.click("Export");
    table.machine.state().exported.clone()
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
        "<b>&\" – Jasmine: Wins: <b>&\" 2, Jasmine 1 · Draws: 0"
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
    delete_latest(&mut table);
    assert!(at_list(&machine).shows_text("1–8 of 9"));
}

#[test]
fn a_deleted_game_can_be_brought_back() {
    let mut table = at_list(&Machine::with_file("games-1.txt", VERSION_1));
    table.click(&format!("More: {}", LISTED[0]));
    table.choose(&["Delete", "Delete"]);
    assert_eq!(listed(&at_list(&table.machine)), LISTED[1..]);
    table.choose(&["Bring it back", "Back"]);
    assert_eq!(listed(&table), LISTED);
}

#[test]
fn bring_it_back_is_in_sight_after_deleting_a_game_low_in_the_list() {
    let mut table = at_list(&Machine::with_file("games-1.txt", VERSION_1));
    table.resize(320.0, 480.0, 1.0);
    table.click(&format!("More: {}", LISTED[3]));
    for name in ["Delete", "Back"] {
        table.click(name);
        assert!(table.is_in_sight(&table.button("Bring it back")));
    }
}

#[test]
fn version_1_of_the_export_imports_however_it_was_saved_and_never_twice() {
    let text = VERSION_1;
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
        (text.replace(" | ", ",").into_bytes(), 0),
    ] {
        import(&mut other, bytes);
        assert!(other.shows_text(&format!("Games added: {added}.")));
        assert_eq!(listed(&other), LISTED);
    }
}

#[test]
fn an_export_imports_after_a_spreadsheet_has_saved_it() {
    let text = exported(&mut at_list(&Machine::with_file("games-1.txt", VERSION_1)));
    assert_eq!(text, EXPORT_2);
    let redated = |format: fn(&str) -> String| {
        let days = ["24", "25"].into_iter();
        days.fold(text.clone(), |text, day| {
            text.replace(&format!("2026-12-{day}T"), &format(day))
        })
    };
    for saved in [
        text.clone(),
        text.replace(',', ";").replace('\n', "\r\n"),
        text.replace(',', "\t"),
        text.replace('\n', ",,\n").replace("Ana", "\"Ana\""),
        text.replace('\'', ""),
        redated(|day| format!("{day}/12/2026 ")),
        redated(|day| format!("12/{day}/2026 ")),
        redated(|day| format!("{day}.12.2026 ")),
    ] {
        let mut table = at_list(&Machine::default());
        import(&mut table, saved.clone());
        assert!(table.shows_text("Games added: 4."), "{saved}");
        assert_eq!(exported(&mut table), EXPORT_2);
    }
}

#[test]
fn a_name_that_looks_like_a_formula_or_a_number_stays_text() {
    for name in ["=1+1", "+44", "@me", "007", "true", "'tis"] {
        let line = format!("- | {name} | B | 1-0 | 1122334\n");
        let text = exported(&mut at_list(&Machine::with_file("games-1.txt", line)));
        assert!(text.contains(&format!(",'{name},")), "{text}");
        let mut other = at_list(&Machine::default());
        import(&mut other, text);
        assert_eq!(listed(&other), [format!("{name} – B, Winner: {name}")]);
    }
}

#[test]
fn a_bad_import_names_its_cause_and_keeps_the_good_lines() {
    let mut table = at_list(&Machine::default());
    import(&mut table, many(10_001));
    assert!(table.mentions("10001. Room in the list: 10000 of 10000."));
    let game = "- | A | B | 1-0 | 1122334\n";
    for (text, cause) in [
        (
            &*format!("{game}hello\n{game}bye"),
            "Games added: 1. Lines skipped: 2. Line 2: It is not a game",
        ),
        (
            "- | A | B | 0-1 | 1122334",
            "Line 1: The result does not fit the moves.",
        ),
        (
            "\n- | A | B | 1-0 | 1111111",
            "Line 2: Move 7: Column 1 is full.",
        ),
        ("- | C | D | 1-0 | 11223", "It seems to be cut short."),
        ("2,,C,D,,red,7,1 1 2 2 3\n", "It seems to be cut short."),
        (
            "2026-99-99 | C | D | 1-0 | 1122334",
            "2026-99-99 is not a date",
        ),
        (
            "2,03/04/2026,C,D,,red,7,1 1 2 2 3 3 4",
            "In 03/04/2026, the day or the month may come first.",
        ),
        (
            "-,C,D,1-0,1.11762E+10",
            "A spreadsheet has rounded the moves",
        ),
        (
            "# Connect Four games, version 3\n- | C | D | 1-0 | 1122334",
            "A newer version",
        ),
        ("3,,C,D,,red,7,1 1 2 2 3 3 4", "A newer version"),
        (&" ".repeat(10_000_001), "That file is larger than 10 MB."),
        (
            &many(10_000),
            "New games in that file: 10000. Room in the list: 9999 of 10000.",
        ),
    ] {
        import(&mut table, text);
        assert!(table.mentions(cause), "{cause}");
        assert_eq!(listed(&table).len(), 1);
    }
}

#[test]
fn a_game_that_finds_the_list_full_is_listed_when_another_is_deleted() {
    let mut table = at_list(&Machine::default());
    import(&mut table, many(10_000));
    assert!(table.shows_text("1–8 of 10000"));
    table.click("Close");
    table.machine.state().local_time = 1_800_000_000_000;
    table.type_text("1212121");
    assert!(table.alert().starts_with("The list is full"));
    let mut table = at_list(&table.machine);
    delete_latest(&mut table);
    assert!(listed(&table)[0].starts_with("Red – Yellow") && table.shows_text("1–8 of 10000"));
}

#[test]
fn the_export_of_a_full_list_with_the_longest_names_imports() {
    let name = "👨‍👩‍👧‍👦".repeat(8);
    let mut table = at_list(&Machine::default());
    let file = many(10_000).replace("A | B", &format!("{name} | {name}"));
    import(&mut table, file);
    let text = exported(&mut table);
    assert!(text.len() > 4_000_000, "{}", text.len());
    import(&mut table, text);
    assert!(table.shows_text("Games added: 0.") && table.shows_text("1–8 of 10000"));
}

#[test]
fn version_1_of_the_waiting_games_opens_whole() {
    let file = include_str!("fixtures/waiting-1.toml");
    let table = at_list(&Machine::with_file("games.waiting.toml", file));
    assert_eq!(listed(&table), LISTED[..1]);
    assert!(table.machine.file("games-1.txt").contains("| 445\n"));
}

#[test]
fn a_game_that_another_tab_writes_over_at_the_same_moment_is_listed_again() {
    let mut table = Table::after("1212121");
    table.machine.put_file("games-1.txt", VERSION_1);
    table.pass(2.0);
    assert_eq!(listed(&at_list(&table.machine)).len(), 5);
}

#[test]
fn an_export_holds_the_game_that_another_window_has_just_finished() {
    let mut first = at_list(&Machine::with_file("games-1.txt", VERSION_1));
    Table::on(&first.machine.window("game-2.toml")).type_text("7676767");
    assert!(exported(&mut first).contains("7 6 7 6 7 6 7"));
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
fn a_game_has_one_entry_with_its_last_result() {
    let mut table = Table::new();
    for (keys, games) in [
        ("1212121", &[" |  | 1-0 | 1212121"][..]),
        ("u", &[]),
        ("32", &[" |  | 0-1 | 12121232"]),
        ("uynuuy", &[" |  | 0-1 | 12121232"]),
    ] {
        table.type_text(keys);
        assert_eq!(table.machine.listed_games(), games);
    }
}

fn record(table: &mut Table) -> Vec<String> {
    table.choose(&["Menu", "My games", "Record"]);
    let mut labels = table.names(Role::Label);
    labels.retain(|label| label.contains("Wins:"));
    labels
}

#[test]
fn a_win_from_a_position_says_so_and_is_not_in_the_record_here_or_after_an_import() {
    let mut table = Table::new();
    table.choose_tea("Lapsang");
    table.choose(&["Menu", "Study a position", "More", "Set up a position"]);
    table.type_text("112233");
    table.choose(&["Study it", "More", "Play on from here", "Drop in column 4"]);
    let mut other = at_list(&Machine::default());
    import(&mut other, exported(&mut at_list(&table.machine)));
    for machine in [table.machine, other.machine] {
        let entry = "You – Lapsang, Winner: You · from a position · 1970-01-01";
        assert_eq!(listed(&at_list(&machine)), [entry]);
        assert_eq!(
            record(&mut Table::on(&machine.window("game-2.toml"))),
            [""; 0]
        );
    }
}

#[test]
fn the_record_names_each_winner_and_knows_a_person_by_any_case_and_never_as_a_tea() {
    let mut table = Table::seated();
    table.name_seat("Player 1", "[level 8]");
    table.type_text("1212121n");
    table.choose(&["[level 8]", "Name"]);
    table.press(&[bevy::prelude::KeyCode::Backspace; 9]);
    table.type_text("[LEVEL 8]");
    table.click("Close");
    table.type_text("1212121");
    let tally = "[level 8] – No name: Wins: [level 8] 2, No name 0 · Draws: 0";
    assert_eq!(record(&mut table), [tally]);
}

#[test]
fn playing_on_from_a_listed_game_gives_back_its_colours_and_its_opponent() {
    let mut table = Table::new();
    table.set_up_against("Lapsang", "Yellow", "1212123");
    table.wait_until(|table| table.has_button("Rematch"));
    table.click("Rematch");
    table.choose_tea("Milk");
    table.choose(&["Menu", "My games", "You – Lapsang"]);
    table.type_text("nyy");
    table.choose(&["More", "Play on from here"]);
    table.assert_stays_at("12");
    assert!(table.score().starts_with("You (Red) 0, Lapsang (Yellow)"));
}

#[test]
fn version_2_of_the_list_opens_whole() {
    let file = include_str!("fixtures/games-2.txt");
    let mut table = at_list(&Machine::with_file("games-1.txt", file));
    let games = [
        "Ana – Zoë, Winner: Zoë · from a position · 2026-12-25",
        LISTED[3],
    ];
    assert_eq!(listed(&table), games);
    table.click("Ana – Zoë");
    assert!(table.shows_text("Red has resigned."));
}

#[test]
fn a_game_with_a_date_and_no_time_is_not_doubled_by_its_own_export() {
    let mut table = at_list(&Machine::default());
    import(&mut table, "2026-12-02 | Ana | Zoë | 1-0 | 1122334\n");
    table.click("Export");
    let exported = table.machine.state().exported.clone();
    import(&mut table, exported);
    assert!(table.mentions("Games added: 0."));
}
