//! Text fields.

use bevy::prelude::{KeyCode::*, *};

use crate::table::Table;

fn value(table: &Table, field: &str) -> String {
    table.button(field).value().unwrap().into()
}

#[test]
fn the_caret_moves_and_edits_by_whole_characters() {
    let mut table = Table::seated();
    table.choose(&["Player 1", "Name"]);
    table.type_text("Ze\u{301}x");
    table.press(&[ArrowLeft, Delete, ArrowLeft]);
    table.type_text("o");
    assert_eq!(value(&table, "Name"), "Zoe\u{301}");
    assert!(
        table.shows_text("Zo"),
        "the text is drawn on either side of the caret"
    );
    table.press(&[Home]);
    table.paste("Dr");
    table.press(&[End, Backspace]);
    assert_eq!(value(&table, "Name"), "DrZo");
    table.press(&[ArrowRight]);
    assert_eq!(table.focused(), "On-screen keys: Name");
}

#[test]
fn the_caret_stays_in_sight_in_a_long_text() {
    let mut table = Table::new();
    table.choose(&["Menu", "Share", "Link or moves"]);
    table.type_text(&"4453".repeat(40));
    for keys in [&[End][..], &[Home], &[ArrowRight; 70]] {
        table.press(keys);
        let field = table.button("Link or moves").rect;
        let is_caret = |&(entity, fill): &(Entity, &BackgroundColor)| {
            let rect = table.rect(entity);
            fill.0.is_fully_opaque() && rect.width() < 4.0 && field.contains(rect.center())
        };
        assert!(table.having().iter().any(is_caret), "{keys:?}");
    }
}
