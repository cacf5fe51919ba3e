//! A press means what was under the finger, and a control keeps its identity.

use accesskit::{Role, Toggled};
use bevy::prelude::KeyCode::{ArrowLeft, ArrowRight, Enter};

use crate::{layout::SCREENS, table::Table};

/// Runs `check` at each size, since what comes under a spot depends on it.
fn on_every_screen(moves: &str, check: impl Fn(&mut Table)) {
    for (width, height, ratio) in SCREENS {
        let mut table = Table::new();
        table.resize(width, height, ratio);
        table.type_text(moves);
        check(&mut table);
    }
}

#[test]
fn a_double_tap_on_undo_neither_redoes_nor_plays() {
    on_every_screen("44536", |table| {
        table.double_tap("Undo");
        // Redo comes in beside it, and may take its place under the finger.
        assert!(
            ["4453", "445"].contains(&&*table.moves()),
            "{}",
            table.moves()
        );
    });
}

#[test]
fn a_double_tap_on_close_done_or_look_does_only_what_they_say() {
    on_every_screen("44", |table| {
        table.choose(&["Menu", "Sound"]);
        table.double_tap("Close");
        table.choose(&["Menu", "Learn", "Block"]);
        table.double_tap("Done");
        table.double_tap("Menu");
        table.double_tap("Look");
        let radios = table.all(Role::RadioButton).into_iter();
        let chosen = radios.filter(|radio| radio.toggled() == Some(Toggled::True));
        assert!(
            chosen
                .map(|radio| radio.name().to_owned())
                .eq(["Automatic"; 2])
        );
        assert_eq!(
            (table.moves(), table.dialog()),
            ("44".into(), "Look".into())
        );
    });
}

#[test]
fn a_control_that_stays_where_it_is_takes_both_taps() {
    let mut table = Table::new();
    table.double_tap("Drop in column 4");
    assert_eq!(table.moves(), "44");
    table.choose(&["Menu", "Sound"]);
    table.double_tap("Louder");
    assert!(table.shows_text("Volume 80%"));
}

#[test]
fn a_win_stays_in_view_through_a_burst_of_enter() {
    let mut table = Table::after("112233");
    table.press(&[ArrowRight]);
    for _ in 0..6 {
        table.press(&[Enter]);
        table.pass(0.2);
        assert_eq!(table.status(), "Red wins!");
    }
    table.pass(0.5);
    table.press(&[Enter]);
    assert!(table.is_empty());
}

#[test]
fn a_rematch_that_both_people_press_is_one_rematch() {
    let mut table = Table::after("1212121");
    table.switch_on("Look", "Face to face");
    for (finger, name) in [(1, "Rematch"), (2, "Rematch, far side")] {
        table.queue_tap(finger, table.button(name).rect.center());
    }
    table.update();
    assert_eq!(
        table.score(),
        "Player 2 (Red) 0, Player 1 (Yellow) 1, draws 0"
    );
}

#[test]
fn the_focus_stays_on_louder_at_full_volume() {
    let mut table = Table::new();
    table.choose(&["Menu", "Sound", "Louder"]);
    table.press(&[Enter; 6]);
    assert!(table.shows_text("Volume 100%") && table.has_focus_ring("Louder"));
    table.press(&[ArrowLeft, Enter]);
    assert!(table.shows_text("Volume 90%"));
}

#[test]
fn a_score_that_was_reset_can_be_brought_back() {
    let mut table = Table::new();
    table.type_text("1212121n1212121");
    table.click("Player 1");
    table.double_tap("Reset the score");
    table.click("Close");
    assert_eq!(
        table.score(),
        "Player 1 (Red) 0, Player 2 (Yellow) 0, draws 0"
    );
    table.choose(&["Player 1", "Bring the score back", "Close"]);
    assert_eq!(
        table.score(),
        "Player 1 (Red) 2, Player 2 (Yellow) 0, draws 0"
    );
}
