//! A screen lying flat between two people.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    table::{LANGUAGES, Table},
};

fn facing() -> Table {
    let mut table = Table::new();
    table.switch_on("Look", "Face to face");
    table
}

/// For each place that shows the words, whether they are upside down.
fn turned(table: &Table, words: &str) -> Vec<bool> {
    let texts = table
        .having::<Text>()
        .into_iter()
        .filter(|(_, text)| text.0 == words);
    let transforms =
        texts.map(|(entity, _)| table.app.world().get::<UiGlobalTransform>(entity).unwrap());
    let mut turned: Vec<_> = transforms
        .map(|transform| transform.x_axis.x < 0.0)
        .collect();
    turned.sort();
    turned
}

#[test]
fn each_side_has_its_own_upright_status_score_and_controls() {
    let mut table = facing();
    table.click_columns("4");
    assert_eq!(table.status(), "Yellow's turn");
    for words in ["Yellow's turn", "Player 1", "Undo", "New game"] {
        assert_eq!(turned(&table, words), [false, true], "{words}");
    }
    table.click("New game, far side");
    assert!(table.is_empty());
}

#[test]
fn both_sides_have_the_same_controls_from_sitting_down_to_the_result() {
    let mut table = facing();
    for keys in ["", "4", "n", "1212121"] {
        table.type_text(keys);
        for (width, height, ratio) in SCREENS {
            table.resize(width, height, ratio);
            let names = table.names(Role::Button).split_off(7);
            let (far, near): (Vec<_>, Vec<_>) =
                names.iter().partition(|name| name.ends_with("far side"));
            let twins: Vec<_> = near
                .iter()
                .map(|name| format!("{name}, far side"))
                .collect();
            assert!(near.len() > 3 && twins.iter().eq(far), "{names:?}");
        }
    }
}

#[test]
fn the_board_stays_within_a_tenth_of_its_usual_size() {
    let mut tables = [Table::new(), facing()];
    for (width, height, ratio) in SCREENS {
        let [usual, facing] = tables.each_mut().map(|table| {
            table.resize(width, height, ratio);
            table.cell(1, 1).rect.width()
        });
        assert!(
            facing >= usual * 0.9,
            "{facing} of {usual} at {width}x{height}"
        );
    }
}

#[test]
fn the_menu_faces_whoever_opened_it() {
    let mut table = facing();
    table.choose(&["Menu, far side", "Look"]);
    assert_eq!(turned(&table, "Tea shop"), [true]);
    table.choose(&["Close", "New game, far side", "Menu", "Look"]);
    assert_eq!(turned(&table, "Tea shop"), [false]);
}

#[test]
fn every_layout_fits_every_screen_and_language() {
    let mut table = Table::seated();
    table.name_seat("Player 1", "WWWWWWWWWWWWWWWW");
    for is_facing in [false, true] {
        if is_facing {
            table.switch_on("Look", "Face to face");
        }
        for language in LANGUAGES.into_iter().rev() {
            table.choose_language(language);
            let screens = if language == "English" {
                &SCREENS[..]
            } else {
                &SCREENS[1..3]
            };
            for &screen @ (width, height, ratio) in screens {
                table.resize(width, height, ratio);
                assert_nothing_is_clipped(&table, screen);
                let [heading] = &table.names(Role::Heading)[..] else {
                    panic!("there must be one heading")
                };
                assert_eq!(heading.split(" · ").next(), Some("Connect Four"));
            }
            // The longest statuses.
            table.type_text(if is_facing { "n12121232" } else { "n4" });
        }
    }
}
