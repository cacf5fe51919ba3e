//! The warning, the clearing and the invitation.

use std::collections::BTreeSet;

use accesskit::Role;
use bevy::{input::touch::TouchPhase, prelude::*};

use super::{HOUR, INVITATION, MINUTE, WARNING};
use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    table::{Machine, Table},
};

fn warned() -> Table {
    let mut table = Table::kiosk("");
    table.type_text("44");
    table.pass(179.0);
    assert_eq!(table.dialog(), "");
    table.pass(1.5);
    assert_eq!(table.dialog(), WARNING);
    table
}

fn inviting() -> Table {
    let mut table = Table::kiosk("idle_minutes = 1");
    assert_eq!(
        (table.dialog(), table.status()),
        ("".into(), "Red's turn".into())
    );
    table.pass(61.0);
    assert_eq!(
        table.dialog(),
        INVITATION,
        "with nothing to lose there is no warning"
    );
    table
}

#[test]
fn outside_a_kiosk_a_game_waits_for_ever_and_sets_no_timer() {
    let mut table = Table::after("44");
    table.pass(100_000.0);
    table.press(&[KeyCode::F2]);
    assert_eq!((table.moves(), table.dialog()), ("44".into(), "".into()));
    assert_eq!(table.machine.state().timer, None);
}

#[test]
fn three_idle_minutes_bring_twenty_seconds_of_warning_seen_and_spoken() {
    let mut table = warned();
    let alert = table.all(Role::Alert).remove(0);
    assert!(
        alert
            .name()
            .starts_with("The table will be cleared in 20 seconds.")
    );
    assert!(table.shows_text("20"));
    table.pass(19.0);
    assert!(table.shows_text("1"));
    assert_eq!(
        table.all(Role::Alert)[0].entity,
        alert.entity,
        "it is said once"
    );
    assert_eq!(table.moves(), "44");
    table.pass(1.0);
    assert_eq!(
        (table.dialog(), table.moves()),
        (INVITATION.into(), "".into())
    );
}

#[test]
fn any_input_keeps_the_game_and_does_nothing_else() {
    let mut table = warned();
    let pad = table.connect_gamepad();
    let inputs: [&dyn Fn(&mut Table); 6] = [
        &|table| table.tap(Vec2::new(900.0, 600.0)),
        &|table| table.type_text("n"),
        &|table| table.press(&[KeyCode::ShiftLeft]),
        &|table| table.press_on_pad(pad, &[GamepadButton::North]),
        &|table| table.reader_clicks("Keep playing"),
        &|table| table.move_mouse(Vec2::splat(300.0)),
    ];
    for input in inputs {
        input(&mut table);
        table.pass(179.0);
        assert_eq!((table.dialog(), table.moves()), ("".into(), "44".into()));
        table.pass(2.0);
        assert_eq!(table.dialog(), WARNING);
    }
}

#[test]
fn a_long_press_on_keep_playing_keeps_the_game_in_its_last_second() {
    let mut table = warned();
    table.pass(19.0);
    let button = table.button("Keep playing").rect.center();
    table.touch(1, TouchPhase::Started, button);
    table.pass(2.5);
    table.touch(1, TouchPhase::Ended, button);
    table.update();
    assert_eq!((table.dialog(), table.moves()), ("".into(), "44".into()));
}

#[test]
fn a_cup_keeps_the_game_only_once_and_does_not_wake_the_table() {
    let mut table = warned();
    let cup = Vec2::splat(500.0);
    table.touch(1, TouchPhase::Started, cup);
    table.pass(179.0);
    assert_eq!((table.dialog(), table.moves()), ("".into(), "44".into()));
    table.pass(2.0);
    // A panel loses a cup and finds it again.
    table.touch(1, TouchPhase::Ended, cup);
    table.touch(2, TouchPhase::Started, cup);
    for tremble in 0..5u8 {
        table.pass(5.0);
        table.touch(2, TouchPhase::Moved, cup + f32::from(tremble));
    }
    table.touch(2, TouchPhase::Ended, cup);
    table.update();
    assert_eq!(table.dialog(), INVITATION);
}

#[test]
fn clearing_leaves_nothing_of_the_guests_and_all_of_the_owner() {
    let mut table = Table::kiosk("title = 'Tea for two'\ntheme = 'light'\nidle_minutes = 1");
    let first_screen = table.names(Role::Button);
    table.type_text("1212121");
    table.name_seat("Player 1", "Mei");
    table.choose(&[
        "Menu", "Look", "Tea shop", "Back", "Computer", "Mint", "Language", "Deutsch",
    ]);
    table.pass(81.0);
    table.tap(Vec2::splat(400.0));
    assert!(table.is_empty());
    assert_eq!(
        (table.title(), table.status()),
        ("Tea for two".into(), "Red's turn".into())
    );
    assert_eq!(table.names(Role::Button), first_screen);
    table.choose(&["Menu", "Look"]);
    assert_eq!(table.button("Light").toggled(), Some(true.into()));
    table.click("Close");
    table.type_text("u");
    assert!(table.is_empty());
    table.type_text("4");
    assert_eq!(
        table.score(),
        "Player 1 (Red) 0, Player 2 (Yellow) 0, draws 0"
    );
    let files = table.machine.state().files.clone();
    assert_eq!(
        files.keys().collect::<Vec<_>>(),
        ["game.toml", "owner.toml"]
    );
    assert!(!table.machine.file("game.toml").contains("Mei"));
}

#[test]
fn a_guest_can_make_the_table_easier_to_use_until_it_clears() {
    let mut table = Table::kiosk("idle_minutes = 1");
    table.choose(&[
        "Menu",
        "Easier to use",
        "200%",
        "Touch, then confirm",
        "Keys and buttons",
        "Column 1",
    ]);
    table.press(&[KeyCode::KeyA, KeyCode::KeyM, KeyCode::KeyA]);
    table.click("Confirm column 1");
    assert_eq!(table.moves(), "1");
    table.pass(81.0);
    table.press(&[KeyCode::Space]);
    table.pass(1.0);
    table.press(&[KeyCode::KeyA, KeyCode::Digit1]);
    assert_eq!(table.moves(), "1");
    table.choose(&["Menu", "Easier to use"]);
    assert_eq!(table.button("100%").toggled(), Some(true.into()));
    assert!(!table.machine.state().files.contains_key("settings.toml"));
}

#[test]
fn the_invitation_plays_itself_in_silence_and_rests_on_a_puzzle() {
    let mut table = inviting();
    let said = table.announcement().map(|seen| seen.entity);
    table.pass(5.0);
    assert!(table.pieces().len() >= 5 && table.is_moving());
    assert_eq!(table.names(Role::Button), ["Touch to play"]);
    while !table.mentions("Can you win") {
        table.pass(1.0);
    }
    table.settle();
    assert!(table.pass(45.0) <= 3, "it sleeps");
    table.pass(16.0);
    assert!(table.is_moving() && !table.mentions("Can you win"));
    assert!(table.machine.state().sounds.is_empty());
    assert_eq!(table.announcement().map(|seen| seen.entity), said);
}

#[test]
fn a_touch_on_the_windows_puzzle_opens_it_and_it_is_won_in_one_or_two() {
    let mut asked = BTreeSet::new();
    let mut table = Table::kiosk("idle_minutes = 1");
    while asked.len() < 2 {
        table.leave_until_puzzle();
        let discs = |table: &Table| {
            BTreeSet::from_iter(table.pieces().iter().map(|(piece, _)| piece.disc.cell))
        };
        let (headline, shown) = (table.title(), discs(&table));
        table.tap(Vec2::new(800.0, 400.0));
        table.settle();
        let moves = ["Can you win in one move?", "Can you win in two moves?"]
            .iter()
            .position(|one| *one == headline);
        assert!(table.mentions(&format!("to play and win in {}.", moves.unwrap() + 1)));
        assert_eq!(discs(&table), shown);
        table.click("Two people");
        assert!(table.is_empty() && !table.has_button("Two people"));
        asked.insert(headline);
    }
}

#[test]
fn the_first_touch_gives_a_fresh_game_and_drops_no_disc_even_if_it_bounces() {
    let mut table = inviting();
    table.pass(4.0);
    let column = Vec2::new(800.0, 400.0);
    table.tap(column);
    table.tap(column);
    table.settle();
    assert!(table.is_empty() && table.pieces().is_empty());
    assert_eq!(table.status(), "Red's turn");
    table.pass(1.0);
    table.tap(column);
    assert_eq!(table.moves().len(), 1);
}

#[test]
fn a_restart_brings_back_the_game_and_the_names() {
    let mut table = Table::on(&Machine::kiosk(""));
    table.type_text("445");
    table.name_seat("Player 2", "Mei");
    let table = table.restart();
    assert_eq!(table.moves(), "445");
    assert!(table.score().contains("Mei (Yellow)"));
}

#[test]
fn the_picture_drifts_slowly_and_stays_whole() {
    let mut table = Table::kiosk("idle_minutes = 60\nname = 'Leaf'\nface_to_face = true");
    let mut places = vec![table.cell(1, 1).rect.min];
    for _ in 0..58 {
        table.pass(60.0);
        places.push(table.cell(1, 1).rect.min);
        assert_nothing_is_clipped(&table, SCREENS[7]);
    }
    assert!(
        places
            .windows(2)
            .all(|pair| pair[0].distance(pair[1]) < 2.0)
    );
    let visited: BTreeSet<_> = places
        .iter()
        .map(|place| place.as_ivec2().to_array())
        .collect();
    assert!(visited.len() > 30, "{visited:?}");
}

#[test]
fn guests_can_say_that_they_are_done() {
    let mut table = Table::kiosk("");
    table.start_queue(&["Mei", "Tom", "Ana"]);
    table.choose(&["Drop in column 4", "Menu", "We're done", "Keep playing"]);
    assert!(table.moves() == "4" && table.mentions("Ana"));
    table.choose(&["Menu", "We're done", "Clear the table"]);
    for table in [table.restart(), table] {
        assert!(table.is_empty() && !table.mentions("Ana") && !table.mentions("Mei"));
    }
}

#[test]
fn a_start_on_the_next_morning_clears_the_last_guests_game_and_names() {
    let mut table = Table::kiosk("");
    table.start_queue(&["Mei", "Tom", "Ana"]);
    table.type_text("44");
    table.machine.state().local_time += 20 * MINUTE;
    assert!(table.restart().mentions("Ana"));
    table.machine.state().local_time += 12 * HOUR;
    let table = table.restart();
    assert!(table.is_empty() && !table.mentions("Ana") && !table.mentions("Mei"));
}
