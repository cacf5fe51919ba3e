//! Keys that ask about the board, and the game's own voice.

use bevy::prelude::KeyCode::*;

use crate::table::Table;

#[test]
fn keys_read_a_column_a_row_the_last_move_and_the_turn() {
    let mut table = Table::new();
    let ask = |table: &mut Table, keys: &[_]| {
        table.press(keys);
        table.announced()
    };
    assert_eq!(ask(&mut table, &[KeyL]), "No moves yet");
    table.type_text("4454");
    assert_eq!(
        ask(&mut table, &[KeyC]),
        "Column 4, from the bottom: Red, Yellow, Yellow"
    );
    assert_eq!(
        ask(&mut table, &[KeyL]),
        "Last move: Yellow, column 4, row 4"
    );
    assert_eq!(ask(&mut table, &[KeyT]), "Red's turn");
    assert_eq!(
        ask(&mut table, &[ArrowLeft, ArrowLeft, KeyC]),
        "Column 3, from the bottom: empty"
    );
    table.press(&[ArrowDown; 6]);
    let row = "Row 6, from the left: empty, empty, empty, Red, Red, empty, empty";
    assert_eq!(ask(&mut table, &[KeyR]), row);
}

#[test]
fn the_same_question_is_answered_again() {
    let mut table = Table::new();
    table.press(&[KeyT]);
    let first = table.announcement().unwrap().entity;
    table.press(&[KeyT]);
    assert_ne!(table.announcement().unwrap().entity, first);
}

#[test]
fn built_in_speech_is_off_until_asked_for_and_then_says_what_a_reader_would() {
    let mut table = Table::after("4");
    assert!(table.machine.state().speech.is_empty());
    table.choose(&["Menu", "Easier to use", "Speak the game aloud"]);
    assert_eq!(
        table.machine.state().speech,
        ["en: Speak the game aloud, on"]
    );
    table.click("Close");
    table.machine.state().speech.clear();
    table.press(&[Digit5, Tab, KeyT]);
    let said = [
        "en: Yellow, column 5, row 6. Red's turn. Drop in column 5",
        "en: Drop in column 6",
        "en: Red's turn",
    ];
    assert_eq!(table.machine.state().speech, said);
}

#[test]
fn without_a_voice_speech_can_be_switched_off_and_is_then_not_offered() {
    let mut table = Table::with_settings("speech = true");
    table.machine.state().lacks_voice = true;
    table.choose(&["Menu", "Easier to use", "Speak the game aloud"]);
    assert!(table.mentions("Text size") && !table.mentions("Speak the game aloud"));
}
