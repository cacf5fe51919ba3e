//! How the translations are named and drawn.

use bevy::{prelude::*, text::ComputedTextBlock};

use crate::table::{LANGUAGES, Table};

#[test]
fn the_title_gives_the_games_local_name_too() {
    let mut table = Table::new();
    for language in LANGUAGES.into_iter().filter(|&name| name != "English") {
        table.choose_language(language);
        let headings = table.names(accesskit::Role::Heading);
        let is_title = |name: &String| name.starts_with("Connect Four · ");
        assert!(headings.iter().any(is_title), "{headings:?}");
    }
}

#[test]
fn a_japanese_heading_is_bold_and_wraps_only_between_phrases() {
    let mut table = Table::new();
    table.choose_language("日本語");
    let status = table
        .having::<Text>()
        .into_iter()
        .find(|(_, text)| text.replace('\u{2060}', "") == "赤の番です");
    let status = table.app.world().entity(status.unwrap().0);
    assert!(status.contains::<TextShadow>());

    // The status is five letters of equal width, so four and a half do not hold it.
    let mut layout = status.get::<ComputedTextBlock>().unwrap().buffer().clone();
    let width = layout.width();
    layout.break_all_lines(Some(width * 0.9));
    let text = status.get::<Text>().unwrap();
    let lines: Vec<_> = layout
        .lines()
        .map(|line| text.0[line.text_range()].replace('\u{2060}', ""))
        .collect();
    assert_eq!(lines, ["赤の", "番です"]);

    table.choose_language("English");
    assert!(table.having::<TextShadow>().is_empty());
}
