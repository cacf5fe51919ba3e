//! Nothing is lost.

use std::io::ErrorKind;

use accesskit::{Role, Toggled};

use crate::table::{Machine, Table};

const GAME_1: &str = include_str!("fixtures/game-1.toml");
const SETTINGS_1: &str = include_str!("fixtures/settings-1.toml");

#[test]
fn each_change_is_saved_in_its_own_frame() {
    let mut table = Table::new();
    for keys in ["4", "45", "u", "n", "u"] {
        table.type_text(keys);
        let resumed = table.restart();
        assert_eq!(resumed.names(Role::GridCell), table.names(Role::GridCell));
        resumed.assert_discs_at_rest();
    }
}

#[test]
fn reloading_a_finished_game_does_not_score_it_again() {
    let table = Table::after("1122334");
    let mut table = table.restart().restart();
    assert_eq!(table.status(), "Red wins!");
    table.click("New game");
    assert_eq!(
        table.restart().score(),
        "Player 1 (Red) 1, Player 2 (Yellow) 0, draws 0"
    );
}

#[test]
fn version_1_of_the_game_opens_whole() {
    let mut table = Table::on(&Machine::with_file("game.toml", GAME_1));
    assert_eq!(table.moves(), "445");
    assert_eq!(table.score(), "<b>&\" (Red) 1, Zoë (Yellow) 4, draws 2");
    table.click("<b>&\"");
    assert_eq!(table.button("Help").toggled(), Some(Toggled::True));
    table.click("Close");
    table.type_text("y");
    assert_eq!(table.moves(), "4453");
    table.type_text("uuuuu");
    assert_eq!(table.moves(), "1122334");
    table.type_text("u");
    table.hand_over("Yellow");
    assert!(table.has_button("Oolong"));
}

#[test]
fn version_2_of_the_game_opens_whole_and_remembers_which_game_was_counted() {
    let machine = Machine::with_file("game.toml", include_str!("fixtures/game-2.toml"));
    let mut table = Table::on(&machine);
    table.type_text("4");
    assert_eq!(
        table.score(),
        "Zoë (Red) 3, House blend (Yellow) 1, draws 0"
    );
    assert!(!machine.state().files.contains_key("progress.toml"));
}

#[test]
fn version_3_of_the_game_opens_whole_and_remembers_which_game_had_help() {
    let fixture = include_str!("fixtures/game-3.toml");
    for (file, is_ticked) in [
        (fixture.into(), false),
        (fixture.replace("helped = true", "helped = false"), true),
    ] {
        let mut table = Table::on(&Machine::with_file("game.toml", file));
        assert_eq!((table.moves(), table.alert()), ("112233".into(), "".into()));
        table.type_text("4");
        assert_eq!(table.score(), "Zoë (Red) 3, Mint (Yellow) 1, draws 1");
        table.click("Mint");
        assert_eq!(table.has_button("Mint, Level 3, beaten"), is_ticked);
    }
}

#[test]
fn version_4_of_the_game_opens_whole() {
    let mut table = Table::on(&Machine::with_file(
        "game.toml",
        include_str!("fixtures/game-4.toml"),
    ));
    assert!(table.moves() == "445" && table.shows_text("Yellow ran out of time."));
    assert_eq!(table.score(), "Ana (Red) 2, Zoë (Yellow) 2, draws 1");
    table.click("Back to your game");
    assert_eq!(table.moves(), "77");
    assert_eq!(table.score(), "Zoë (Red) 0, Mint (Yellow) 0, draws 0");
}

#[test]
fn both_versions_of_the_progress_open_whole() {
    for (fixture, ticks) in [
        (include_str!("fixtures/progress-1.toml"), &[][..]),
        (
            include_str!("fixtures/progress-2.toml"),
            &["Milk", "Jasmine"],
        ),
    ] {
        let mut table = Table::on(&Machine::with_file("progress.toml", fixture));
        assert_eq!(table.ticked_teas(), ticks);
        table.set_up_against("House blend", "Yellow", "121212");
        assert!(table.has_button("House blend, Yellow · level 6"));
        table.type_text("1");
        let saved = table.machine.file("progress.toml");
        assert!(
            saved.contains("version = 3") && saved.contains("\"4453\""),
            "{saved}"
        );
        assert_eq!(table.restart().ticked_teas(), ticks);
    }
}

#[test]
fn version_2_of_the_settings_opens_whole() {
    let mut table = Table::with_settings(include_str!("fixtures/settings-2.toml"));
    assert_eq!(table.alert(), "");
    table.choose(&["Menu", "Easier to use"]);
    for name in ["150%", "Touch, then confirm", "One switch"] {
        assert_eq!(table.button(name).toggled(), Some(Toggled::True), "{name}");
    }
    assert!(table.shows_text("7 s on each"));
    table.click("Keys and buttons");
    assert!(
        table.has_button("Column 1, A, Pad X")
            && table.button("Undo").name().ends_with(", Backspace")
    );
}

fn assert_has_settings_1(machine: &Machine) {
    let mut table = Table::on(machine);
    assert_eq!(table.alert(), "");
    table.follow(&["language"]);
    assert_eq!(table.button("Deutsch").toggled(), Some(Toggled::True));
    table.choose(&["English", "Close"]);
    let mut checked = Vec::new();
    // The seat is there before the first disc only because the score is shown.
    for page in [
        &["Menu", "Look"][..],
        &["Menu", "Sound"],
        &["Menu", "Easier to use"],
        &["Player 1"],
    ] {
        table.choose(page);
        let on = table
            .tree()
            .into_iter()
            .filter(|seen| seen.toggled() == Some(Toggled::True));
        checked.extend(on.map(|seen| seen.name().to_owned()));
        assert_eq!(table.shows_text("Volume 30%"), page.contains(&"Sound"));
        table.click("Close");
    }
    assert_eq!(
        checked,
        [
            "Tea shop",
            "Reduced",
            "Face to face",
            "100%",
            "Speak the game aloud",
            "Show each column's outcome"
        ]
    );
    table.choose(&["Menu", "Share", "Copy link"]);
    assert_eq!(
        machine.state().clipboard,
        "https://example.org/four/?moves="
    );
}

#[test]
fn version_1_of_the_settings_opens_whole() {
    assert_has_settings_1(&Machine::with_file("settings.toml", SETTINGS_1));
}

#[test]
fn settings_as_people_type_and_save_them_read_like_clean_ones() {
    let typed = SETTINGS_1
        .replace("version = 1\n", "# Mine\n\nversion\u{a0}= \"1\"\n")
        .replace("theme = \"tea-shop\"", "  Theme='Tea Shop' # warm")
        .replace("\"de\"", "\"de-AT\"")
        .replace("30", "\"30%\"")
        .replace("face_to_face = true", "face-to-face = \"Yes\"");
    let windows = format!("\u{feff}{}", SETTINGS_1.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [typed.into_bytes(), windows.into_bytes(), utf16] {
        assert_has_settings_1(&Machine::with_file("settings.toml", bytes));
    }
}

#[test]
fn a_change_keeps_comments_and_another_windows_changes() {
    let machine = Machine::with_file("settings.toml", "# Mine\nvolume = 30 # soft\n");
    let mut first = Table::on(&machine);
    let mut second = Table::on(&machine.window("game-2.toml"));
    first.choose(&["Drop in column 1", "Menu", "Sound", "Louder"]);
    second.choose(&["Drop in column 7", "Menu", "Look", "Light"]);
    let settings = "# Mine\nvolume = 40 # soft\nversion = 2\ntheme = \"light\"\n";
    assert_eq!(machine.file("settings.toml"), settings);
    assert_eq!(
        [first.restart().moves(), second.restart().moves()],
        ["1", "7"]
    );
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside_and_reported() {
    let edited = |from, to| GAME_1.replace(from, to).into_bytes();
    for (bytes, cause) in [
        (
            edited("4453", "4444444"),
            "Line 17: Move 7: Column 4 is full.",
        ),
        (edited("played = 3", "played = 5"), "`played` lies past"),
        (edited("round = 1", "round = 2"), "`round` or"),
        (
            edited("version = 1", "version = 5\nshape = {}"),
            "A newer version",
        ),
        (GAME_1.as_bytes()[..90].to_vec(), "Line "),
        (Vec::new(), "missing field"),
        (vec![0x80; 9], "Line 1"),
        (vec![b'#'; 1_000_001], "larger than 1 MB"),
    ] {
        let machine = Machine::with_file("game.toml", bytes.clone());
        machine.put_file("game.kept-1.toml", "");
        let mut table = Table::on(&machine);
        let alert = table.alert();
        assert!(
            alert.contains(cause) && alert.contains("game.kept-2.toml"),
            "{alert}"
        );
        table.click_columns("4");
        assert_eq!((table.moves(), table.alert()), ("4".into(), "".into()));
        assert!(machine.state().files["game.kept-2.toml"] == bytes);
    }
}

#[test]
fn a_bad_line_in_the_settings_costs_only_that_line() {
    for (line, cause) in [
        (&b"version = 7"[..], "`version` must be 1 or 2"),
        (
            b"volume = 110",
            "`volume` must be a whole number from 0 to 100.",
        ),
        (
            b"theme = \"pink\"",
            "`theme` must be one of auto, dark, light, contrast, tea-shop",
        ),
        (
            b"sond = false",
            "`sond` is not a setting. The nearest is `sound`.",
        ),
        (b"site = 'caf\xe9.example'", "`site` has a letter that"),
        (b"louder please", "Write a setting as"),
    ] {
        let machine = Machine::with_file("settings.toml", [b"text_size = 150\n", line].concat());
        let mut table = Table::on(&machine);
        let alert = table.alert();
        assert!(alert.contains(&format!("Line 2: {cause}")), "{alert}");
        table.choose(&["Menu", "Easier to use"]);
        assert_eq!(table.button("150%").toggled(), Some(Toggled::True));
        assert!(machine.state().files["settings.toml"].ends_with(line));
    }
}

#[test]
fn a_file_that_cannot_be_read_or_moved_is_never_overwritten() {
    for is_readable in [true, false] {
        let machine = Machine::with_file("game.toml", "version = 9");
        machine.state().write_error = Some(ErrorKind::ReadOnlyFilesystem);
        machine.state().read_error = (!is_readable).then_some(ErrorKind::PermissionDenied);
        let mut table = Table::on(&machine);
        let alert = table.alert();
        assert!(alert.contains("It is left as it is"), "{alert}");
        machine.free_storage();
        table.click_columns("45");
        let holder = ["game.toml", "game.kept-1.toml"][usize::from(is_readable)];
        assert_eq!(
            (table.moves(), machine.file(holder)),
            ("45".into(), "version = 9".into())
        );
    }
}

#[test]
fn a_game_that_could_not_be_read_at_the_start_is_not_lost_to_the_next_one() {
    let machine = Machine::with_file("game.toml", GAME_1);
    machine.state().read_error = Some(ErrorKind::PermissionDenied);
    let mut table = Table::on(&machine);
    machine.state().read_error = None;
    table.click_columns("7");
    assert_eq!(machine.file("game.kept-1.toml"), GAME_1);
    assert_eq!(table.restart().moves(), "7");
}

#[test]
fn the_warning_of_full_storage_stays_until_all_is_saved() {
    let mut table = Table::after("4");
    table.machine.fill_storage();
    for column in ["5", "6"] {
        table.click_columns(column);
        assert_eq!(
            table.alert(),
            "Saving failed, but you can play on. (no storage space)"
        );
    }
    table.machine.free_storage();
    table.pass(11.0);
    assert_eq!(
        (table.alert(), table.restart().moves()),
        ("".into(), "456".into())
    );
}

#[test]
fn a_browser_that_will_not_promise_to_keep_the_games_leads_to_an_offer_to_install() {
    for refuses in [false, true] {
        let mut table = Table::new();
        table.machine.state().refuses_to_keep = refuses;
        table.type_text("121212");
        assert!(!table.machine.state().has_asked_to_keep);
        table.type_text("1");
        table.click("Menu");
        assert!(table.machine.state().has_asked_to_keep);
        assert_eq!(table.has_button("Install the game"), refuses);
        if refuses {
            table.click("Install the game");
            assert!(table.mentions("Add to Home Screen"));
        }
    }
}

#[test]
fn a_table_that_is_only_looked_at_writes_nothing() {
    let mut table = Table::new();
    table.choose(&["Menu", "Close", "New game"]);
    assert!(table.machine.state().files.is_empty());
}

#[test]
fn the_next_move_also_saves_what_could_not_be_saved() {
    let mut table = Table::after("4");
    table.machine.fill_storage();
    table.switch_on("Look", "Light");
    assert!(table.alert().starts_with("Saving failed"));
    table.machine.free_storage();
    table.click_columns("5");
    assert!(table.alert().is_empty() && table.machine.file("settings.toml").contains("light"));
}
