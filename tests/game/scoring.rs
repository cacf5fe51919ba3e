//! The match.

use accesskit::{Action, ActionData, Role};
use bevy::prelude::KeyCode::*;

use crate::table::{DRAW, Table};

#[test]
fn rematch_gives_red_to_the_other_person() {
    let mut table = Table::seated();
    table.name_seat("Player 1", "Ana");
    table.click_columns("1212121");
    table.click("Rematch");
    assert_eq!(
        (table.is_empty(), table.status()),
        (true, "Red's turn".into())
    );
    assert_eq!(table.score(), "Player 2 (Red) 0, Ana (Yellow) 1, draws 0");
    table.type_text(&format!("1212121n{DRAW}"));
    assert_eq!(table.score(), "Player 2 (Red) 1, Ana (Yellow) 1, draws 1");
    table.click("Rematch");
    table.press(&[KeyU]);
    assert_eq!(table.score(), "Player 2 (Red) 1, Ana (Yellow) 1, draws 1");
}

#[test]
fn the_score_outlasts_the_games_that_are_kept() {
    let mut table = Table::seated();
    table.type_text(&"1212121n".repeat(14));
    assert_eq!(
        table.score(),
        "Player 1 (Red) 14, Player 2 (Yellow) 0, draws 0"
    );
    table.type_text(&"u".repeat(100));
    assert_eq!(
        table.score(),
        "Player 1 (Red) 5, Player 2 (Yellow) 0, draws 0"
    );
}

#[test]
fn the_score_is_put_away_for_a_puzzle_or_a_lesson() {
    let mut table = Table::after("1212121");
    for way in [
        &["Menu", "Puzzles", "Today's puzzle"][..],
        &["Menu", "Learn", "Block"],
    ] {
        table.choose(way);
        assert!(
            !table.names(Role::Label).concat().contains("Score: "),
            "{way:?}"
        );
        table.click("Done");
        assert_eq!(
            table.score(),
            "Player 1 (Red) 1, Player 2 (Yellow) 0, draws 0"
        );
    }
}

#[test]
fn a_reset_score_starts_from_nothing() {
    let mut table = Table::new();
    table.type_text("1212121n1212121");
    table.choose(&["Player 1", "Reset the score", "Close"]);
    assert_eq!(
        table.score(),
        "Player 1 (Red) 0, Player 2 (Yellow) 0, draws 0"
    );
    table.type_text("n12121232");
    assert_eq!(
        table.score(),
        "Player 1 (Red) 0, Player 2 (Yellow) 1, draws 0"
    );
}

#[test]
fn a_game_that_was_only_opened_scores_nothing() {
    let mut table = Table::seated();
    for (moves, status) in [("1212121", "Red wins!"), (DRAW, "Draw")] {
        table.paste(moves);
        assert_eq!(table.status(), status);
        assert_eq!(
            table.score(),
            "Player 1 (Red) 0, Player 2 (Yellow) 0, draws 0"
        );
    }
}

#[test]
fn keys_typed_in_a_name_do_not_play() {
    let mut table = Table::after("4");
    table.choose(&["Player 2", "Name"]);
    table.type_text("nu 47my");
    table.press(&[Backspace, Enter]);
    assert_eq!(table.button("Name").value(), Some("nu 47m"));
    assert_eq!(table.moves(), "4");
}

#[test]
fn a_name_stays_text() {
    for name in ["<b>&\"", "{ $red } \\", "'''#=[x]", "Олена 花子"] {
        let mut table = Table::seated();
        table.name_seat("Player 1", name);
        let table = table.restart();
        assert!(
            table.score().starts_with(&format!("{name} (Red)")),
            "{}",
            table.score()
        );
        assert!(table.shows_text(name));
    }
}

#[test]
fn a_long_name_stops_at_the_limit_and_says_so() {
    let mut table = Table::seated();
    table.click("Player 1");
    let text = ActionData::Value(format!("\n{}", "W".repeat(100_000)).into());
    table.request(
        Action::SetValue,
        table.button("Name").entity.to_bits(),
        Some(text),
    );
    assert_eq!(table.button("Name").value(), Some("W".repeat(16).as_str()));
    assert!(
        table
            .names(Role::Label)
            .contains(&"This can have up to 16 characters.".into())
    );
}

fn named(name: &str) -> Table {
    let mut table = Table::seated();
    table.name_seat("Player 1", name);
    (0..3).for_each(|_| table.update());
    table
}

#[test]
fn names_are_drawn_in_japanese_chinese_korean_and_emoji() {
    for name in ["渡邊齋藤颯太", "婷吳", "김민준", "🍵☕", "Ελένη Ёж"] {
        let table = named(name);
        assert!(table.mentions(name), "{name}");
        let mut texts = table.having::<bevy::text::ComputedTextBlock>().into_iter();
        let has_box = texts.any(|(_, text)| {
            let mut runs = text
                .buffer()
                .lines()
                .flat_map(|line| line.runs().collect::<Vec<_>>());
            runs.any(|run| {
                run.clusters()
                    .any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0))
            })
        });
        assert!(!has_box, "{name}");
    }
}

#[test]
fn a_name_that_cannot_be_drawn_is_explained_and_still_spoken() {
    let table = named("Li ليلى");
    assert!(table.mentions("Li ????") && table.mentions("cannot be drawn here"));
    assert!(table.score().starts_with("Li ليلى (Red)"));
}
