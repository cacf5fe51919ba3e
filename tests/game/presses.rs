//! Presses that come too soon, too late for their frame, or from one switch.

use std::time::Duration;

use accesskit::{Action, ActionData};
use bevy::prelude::KeyCode::{ArrowLeft, ArrowRight, Enter, Space};

use crate::table::Table;

const SLOW_FRAME: Duration = Duration::from_secs(1);

#[test]
fn a_second_enter_leaves_a_win_in_view_with_frames_a_second_apart() {
    for frames in [&[2][..], &[1, 1]] {
        let mut table = Table::after("112233");
        table.press(&[ArrowRight]);
        for &presses in frames {
            (0..presses).for_each(|_| table.queue_key(Enter, ""));
            table.step(SLOW_FRAME);
        }
        assert_eq!(table.status(), "Red wins!");
        table.step(SLOW_FRAME);
        table.press(&[Enter]);
        assert!(table.is_empty());
    }
}

#[test]
fn a_tremor_confirms_nothing_with_frames_a_second_apart() {
    let mut table = Table::with_settings("confirm = true");
    let cell = table.cell(2, 3).rect.center();
    for taps in [2, 1] {
        (0..taps).for_each(|finger| table.queue_tap(finger, cell));
        table.step(SLOW_FRAME);
        assert!(table.is_empty());
    }
    table.step(SLOW_FRAME);
    table.tap(cell);
    assert_eq!(table.moves(), "3");
}

#[test]
fn a_switch_that_bounces_drops_one_disc() {
    let mut table = Table::with_settings("scanning = true");
    table.press(&[Space; 3]);
    assert_eq!(table.moves().len(), 1);
}

#[test]
fn playing_by_digits_brings_the_focus_back_from_new_game() {
    let mut table = Table::after("112233");
    table.press(&[Enter]);
    table.pass(0.5);
    table.press(&[Enter]);
    table.type_text("45");
    table.press(&[ArrowLeft, Enter]);
    assert_eq!(table.moves(), "453");
}

#[test]
fn a_column_that_waits_to_be_confirmed_says_so() {
    let mut table = Table::with_settings("confirm = true\nspeech = true");
    table.tap(table.cell(2, 3).rect.center());
    let said = table.machine.state().speech.concat();
    assert!(
        said.contains("Column 3. Choose it again to confirm"),
        "{said}"
    );
}

#[test]
fn one_switch_starts_at_the_columns_and_has_time_to_miss_its_column_once() {
    let mut table = Table::with_settings("scanning = true");
    table.set_timer("15 s");
    table.type_text("4");
    assert_eq!(table.focused(), "Drop in column 1");
    for name in ["Drop in column 7", "Menu", "Drop in column 7"] {
        let has_come = (0..40).any(|_| {
            table.pass(1.0);
            table.focused() == name
        });
        assert!(has_come, "{name}");
    }
    table.press(&[Space]);
    assert_eq!(table.moves(), "47");
    table.pass(90.0);
    assert_eq!(table.status(), "Yellow wins!");
}

#[test]
fn a_name_typed_before_the_page_has_emptied_its_field_starts_afresh() {
    let mut table = Table::new();
    table.choose(&[
        "Menu",
        "More",
        "Winner stays on",
        "Winner stays on",
        "Add a name",
    ]);
    table.type_text("Mum");
    table.queue_key(Enter, "");
    let field = table.button("Add a name").entity.to_bits();
    let typed = ActionData::Value("MumDad".into());
    table.request(Action::SetValue, field, Some(typed));
    table.press(&[Enter]);
    assert!(table.shows_text("Mum – Dad"));
}

#[test]
fn a_slow_double_tap_on_a_bin_removes_one_row() {
    let mut table = Table::new();
    table.start_queue(&["Mei", "Tom", "Ana", "Ben", "Zoë"]);
    table.choose(&["Menu", "More", "Winner stays on"]);
    let bin = table.button("Remove: Ana").rect.center();
    for pause in [800, 1000] {
        table.tap(bin);
        table.step(Duration::from_millis(pause));
        assert!(table.shows_text("1. Ben"));
    }
    table.step(SLOW_FRAME);
    table.tap(bin);
    assert!(table.shows_text("1. Zoë"));
}
