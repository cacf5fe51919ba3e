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

#[test]
fn every_field_stops_at_its_limit_and_says_so() {
    let mut kiosk = Table::kiosk("");
    kiosk.open_owners_page();
    let mut tables = [Table::seated(), kiosk];
    let ways: [(usize, &[&str], usize); 7] = [
        (0, &["Player 1", "Name"], 16),
        (
            0,
            &["Close", "Menu", "Play on two devices", "Your name"],
            16,
        ),
        (
            0,
            &[
                "Back",
                "More",
                "Winner stays on",
                "Winner stays on",
                "Add a name",
            ],
            16,
        ),
        (0, &["Back", "Back", "Share", "Link or moves"], 2000),
        (1, &["Name and logo", "The shop's name"], 40),
        (1, &["The game's title"], 40),
        (
            1,
            &["Back", "Beat the house", "Your own line, such as a prize"],
            80,
        ),
    ];
    for (index, way, limit) in ways {
        let (table, field) = (&mut tables[index], way[way.len() - 1]);
        table.choose(way);
        table.paste(&"x".repeat(limit + 15));
        assert_eq!(value(table, field), "x".repeat(limit));
        assert!(table.shows_text(&format!("This can have up to {limit} characters.")));
    }
}

#[test]
fn a_pile_of_combining_marks_is_cut_as_it_is_pasted() {
    let mut table = Table::seated();
    table.choose(&["Player 1", "Name"]);
    table.paste(&format!("a{}", "\u{301}".repeat(100_000)));
    assert!(value(&table, "Name").len() < 1000 && table.mentions("This can have up to"));
}
