//! A screen lying flat between two people.

use accesskit::Role;
use bevy::{input::touch::TouchPhase, prelude::*};

use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    table::{LANGUAGES, Table},
};

const TABLET: [(f32, f32); 2] = [(1024.0, 768.0), (768.0, 1024.0)];

fn facing() -> Table {
    Table::with_settings("face_to_face = true")
}

/// The edges of the window from which these words can be read the right way up.
fn read_from(table: &Table, words: &str) -> Vec<&'static str> {
    let texts = table.having::<Text>().into_iter();
    let texts = texts.filter(|(_, text)| text.contains(words));
    let mut edges = Vec::from_iter(texts.map(|(text, _)| edge_below(table, text)));
    edges.sort();
    edges
}

fn edge_below(table: &Table, entity: Entity) -> &'static str {
    match table.down(entity).as_ivec2().to_array() {
        [0, 1] => "bottom",
        [0, -1] => "top",
        [-1, 0] => "left",
        [1, 0] => "right",
        other => panic!("{other:?} is askew"),
    }
}

/// Runs `check` on a tablet held each way, with the near edge and the far edge.
fn on_each_tablet(check: impl Fn(&mut Table, &'static str, &'static str)) {
    let edges = [("left", "right"), ("bottom", "top")];
    for ((width, height), (near, far)) in TABLET.into_iter().zip(edges) {
        let mut table = facing();
        table.resize(width, height, 1.0);
        check(&mut table, near, far);
    }
}

#[test]
fn the_board_is_side_on_to_both_and_takes_touches_where_it_is_drawn() {
    on_each_tablet(|table, near, far| {
        let grid = table.all(Role::Grid).remove(0);
        assert!(![near, far].contains(&edge_below(table, grid.entity)));
        for (row, column) in [(1, 1), (6, 7), (3, 4)] {
            table.queue_tap(1, table.cell(row, column).rect.center());
            table.settle();
        }
        table.click_columns("2");
        table.settle();
        assert_eq!(table.moves(), "1742");
        table.assert_discs_at_rest();
    });
}

#[test]
fn each_end_has_only_its_own_seat_which_says_your_turn() {
    on_each_tablet(|table, near, far| {
        assert_eq!(read_from(table, "Player 1"), [near]);
        assert_eq!(read_from(table, "Player 2"), [far]);
        assert_eq!(read_from(table, "Your turn"), [near]);
        table.click_columns("1");
        assert_eq!(read_from(table, "Your turn"), [far]);
        assert_eq!(table.status(), "Yellow's turn");
        table.click_columns("212121");
        assert_eq!(read_from(table, "You have won"), [near]);
        assert_eq!(read_from(table, "Player 1 has won"), [far]);
        table.click("Rematch, far side");
        assert_eq!(read_from(table, "Player 1"), [near]);
        assert_eq!(read_from(table, "Your turn"), [far]);
        assert_eq!(read_from(table, "1–0"), [near]);
        assert_eq!(read_from(table, "0–1"), [far]);
    });
}

#[test]
fn a_question_and_a_hint_face_the_one_who_is_to_move() {
    on_each_tablet(|table, near, far| {
        table.choose(&[
            "Player 2",
            "Help",
            "Close",
            "Drop in column 4",
            "Hint, far side",
            "Hint, far side",
        ]);
        table.wait_until(|table| table.mentions("column"));
        assert_eq!(read_from(table, "column"), [far]);
        table.switch_on("Easier to use", "Touch, then confirm");
        for edge in [far, near] {
            table.click("Drop in column 1");
            assert_eq!(read_from(table, "Confirm"), [edge]);
            table.pass(1.0);
            table.click("Drop in column 1");
        }
        assert_eq!(table.moves(), "411");
    });
}

#[test]
fn the_board_stays_put_while_two_play() {
    let mut table = facing();
    let boards = |table: &mut Table| {
        SCREENS.map(|(width, height, ratio)| {
            table.resize(width, height, ratio);
            table.all(Role::Grid)[0].rect
        })
    };
    let first = boards(&mut table);
    for way in [
        &["Drop in column 4"][..],
        &["Player 2", "Help", "Close", "Hint"],
        &["New game, far side"],
    ] {
        table.choose(way);
        assert_eq!(boards(&mut table), first, "{way:?}");
    }
    table.paste("1212121");
    assert_eq!(boards(&mut table), first);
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
    on_each_tablet(|table, near, far| {
        table.choose(&["Menu, far side", "Look"]);
        assert_eq!(read_from(table, "Tea shop"), [far]);
        table.choose(&["Close", "Menu", "Look"]);
        assert_eq!(read_from(table, "Tea shop"), [near]);
        table.click("Face to face");
        assert_eq!(read_from(table, "Tea shop"), [near]);
        table.click("Close");
        assert_eq!(read_from(table, "Red's turn"), ["bottom"]);
    });
}

#[test]
fn a_sideways_list_follows_the_finger_and_hides_what_is_beyond_it() {
    let mut table = facing();
    table.resize(568.0, 320.0, 1.0);
    for menu in ["Menu", "Menu, far side"] {
        table.choose(&[menu, "Easier to use", "Keys and buttons"]);
        let last = table.controls().into_iter().rev().nth(3).unwrap();
        assert!(!table.is_in_sight(&last), "{}", last.name());
        let from = Vec2::new(284.0, 160.0);
        table.touch(1, TouchPhase::Started, from);
        let to = from - table.down(last.entity) * 100.0;
        for phase in [TouchPhase::Moved, TouchPhase::Ended] {
            table.touch(1, phase, to);
            table.update();
        }
        let moved = table.rect(last.entity).center() - last.rect.center();
        assert_eq!(moved, table.down(last.entity) * -100.0);
        table.click("Close");
    }
}

#[test]
fn a_puzzle_turns_the_whole_table_to_whoever_chose_it() {
    on_each_tablet(|table, _, far| {
        table.choose(&["Menu, far side", "Puzzles", "Today's puzzle"]);
        assert_eq!(read_from(table, "to play and win in"), [far]);
        assert_eq!(edge_below(table, table.all(Role::Grid)[0].entity), far);
        table.choose(&["Hint"; 2]);
        assert_eq!(read_from(table, "column "), [far]);
        table.choose(&["Done", "Menu, far side"]);
    });
}

#[test]
fn a_tea_plays_whoever_chose_it_and_faces_them_after_a_reload() {
    let mut table = facing();
    table.name_seat("Player 1", "Mei");
    table.name_seat("Player 2", "Tom");
    table.click_columns("4");
    assert_eq!(read_from(&table, "Mei"), ["left"]);
    table.choose(&["Menu, far side", "Computer", "Milk"]);
    table.click_columns("4");
    let table = table.restart();
    assert_eq!(read_from(&table, "Tom"), ["right"]);
    assert!(!table.mentions("Mei"));
}

#[test]
fn a_phone_keeps_both_ends_in_view_and_a_threat_hides_no_clock() {
    let mut table = facing();
    table.resize(360.0, 640.0, 1.0);
    let assert_in_view = |table: &Table| {
        for button in table.all(Role::Button) {
            assert!(table.is_in_sight(&button), "{}", button.name());
        }
    };
    table.type_text("1");
    assert_eq!(read_from(&table, "Let a tea answer"), ["bottom"]);
    assert_in_view(&table);
    table.type_text("212121");
    assert_in_view(&table);
    table.type_text("n");
    table.start_queue(&["Mei", "Tom", "Ana"]);
    table.set_timer("5 min");
    table.type_text("12");
    assert_in_view(&table);
    table.give_help("Tom");
    table.type_text("121");
    table.wait_until(|table| table.mentions("three in a line"));
    let clocks = [read_from(&table, "5:"), read_from(&table, "4:")].concat();
    assert_eq!(clocks.iter().filter(|&&edge| edge == "top").count(), 2);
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
