//! Undo and redo.

use bevy::prelude::{GamepadButton, KeyCode::*};
use connect_four::{Intent, Look};

use crate::table::Table;

#[test]
fn each_step_is_one_move_and_an_extra_undo_does_nothing() {
    let mut table = Table::after("4453");
    for expected in ["445", "44", "4", "", ""] {
        table.press(&[KeyU]);
        assert_eq!(table.moves(), expected);
    }
    assert!(table.is_empty());
    for expected in ["4", "44", "445", "4453", "4453"] {
        table.press(&[KeyY]);
        assert_eq!(table.moves(), expected);
    }
    table.settle();
    table.assert_discs_at_rest();
}

#[test]
fn the_buttons_the_line_and_the_score_follow_an_undone_win() {
    let mut table = Table::after("1122334");
    for _ in 0..2 {
        assert_eq!(
            table.score(),
            "Player 1 (Red) 1, Player 2 (Yellow) 0, draws 0"
        );
        assert_eq!(table.cells_that_look(Look::Lit), "r6c1 r6c2 r6c3 r6c4");
        assert_eq!(table.open_columns(), "");
        table.click("Undo");
        assert_eq!(
            table.score(),
            "Player 1 (Red) 0, Player 2 (Yellow) 0, draws 0"
        );
        assert_eq!(table.cells_that_look(Look::Lit), "");
        assert_eq!(table.cells_that_look(Look::Dimmed), "");
        assert_eq!(table.open_columns(), "1234567");
        assert_eq!(table.announced(), "Taken back: Red, column 4, row 6");
        table.click("Redo");
    }
}

#[test]
fn a_different_move_leaves_nothing_to_redo() {
    let mut table = Table::after("445");
    table.click("Undo");
    assert!(table.button("Redo").is_enabled());
    table.click_columns("1");
    assert!(!table.button("Redo").is_enabled());
    table.press(&[KeyY]);
    assert_eq!(table.moves(), "441");
}

#[test]
fn undo_brings_back_the_game_that_new_game_cleared() {
    let mut table = Table::after("4453");
    table.choose(&["New game", "New game"]);
    table.press(&[KeyU]);
    assert_eq!(table.moves(), "4453");
    table.settle();
    table.assert_discs_at_rest();
    table.click("Redo");
    assert!(table.is_empty());
}

#[test]
fn after_new_game_in_mid_game_bring_it_back_is_offered_until_the_next_disc() {
    let mut table = Table::after("4453");
    table.choose(&["New game", "Bring it back"]);
    assert_eq!(table.moves(), "4453");
    table.choose(&["New game", "Drop in column 1"]);
    assert!(!table.has_button("Bring it back"));
    table.click_columns("212121");
    table.click("New game");
    assert!(!table.has_button("Bring it back"), "that game was over");
}

#[test]
fn after_choosing_a_tea_in_mid_game_the_seats_and_the_score_come_back_too() {
    for starter in ["You", "The tea"] {
        let mut table = Table::new();
        table.type_text("1212121n445");
        table.choose(&["Menu", "Computer", starter, "Mint"]);
        table.wait_until(|table| !table.mentions("thinking"));
        assert!(table.score().contains("Mint") && !table.score().contains('1'));
        table.click("Bring it back");
        table.assert_stays_at("445");
        assert_eq!(
            table.score(),
            "Player 1 (Red) 1, Player 2 (Yellow) 0, draws 0"
        );
    }
}

#[test]
fn an_undone_disc_rises_out_of_its_column() {
    let mut table = Table::after("14");
    table.settle();
    table.press(&[KeyU]);
    let mut tops = Vec::new();
    while table.is_moving() {
        let leaving = table
            .pieces()
            .into_iter()
            .filter(|(piece, _)| piece.look == Look::Leaving);
        tops.extend(leaving.map(|(_, rect)| rect.min.y));
    }
    assert!(
        tops.len() > 5 && tops.is_sorted_by(|a, b| a > b),
        "{tops:?}"
    );
    assert!(tops[tops.len() - 1] < table.cell(1, 4).rect.min.y);
    table.assert_discs_at_rest();
}

#[test]
fn the_usual_shortcuts_and_the_triggers_work() {
    let mut table = Table::after("1234");
    let pad = table.connect_gamepad();
    table.chord(&[ControlLeft, KeyZ]);
    table.chord(&[SuperLeft, KeyZ]);
    table.press_on_pad(pad, &[GamepadButton::LeftTrigger2]);
    table.press(&[KeyZ]);
    assert_eq!(table.moves(), "1");
    table.chord(&[ControlLeft, ShiftLeft, KeyZ]);
    table.chord(&[ControlRight, KeyY]);
    table.press_on_pad(pad, &[GamepadButton::RightTrigger2]);
    assert_eq!(table.moves(), "1234");
}

#[test]
fn redo_goes_on_into_the_next_game() {
    let mut table = Table::after("44");
    table.type_text("n12uuu");
    assert_eq!(table.moves(), "44");
    table.type_text("yyy");
    assert_eq!(table.moves(), "12");
}

#[test]
fn undo_gives_back_the_seats_that_a_rematch_swapped_on_an_empty_board() {
    let mut table = Table::seated();
    table.app.world_mut().trigger(Intent::Rematch);
    table.update();
    assert!(table.score().starts_with("Player 2 (Red)"));
    table.press(&[KeyU]);
    assert!(table.score().starts_with("Player 1 (Red)"));
}
