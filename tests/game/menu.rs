//! The menu, by every kind of input.

use accesskit::{Role, Toggled};
use bevy::prelude::{GamepadButton::*, KeyCode::*, *};

use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    table::{LANGUAGES, Machine, Table},
};

const PAGES: [&[&str]; 10] = [
    &["Menu"],
    &["Menu", "Computer"],
    &["Menu", "Puzzles"],
    &["Menu", "Share"],
    &["Menu", "Look"],
    &["Menu", "Sound"],
    &["Menu", "Easier to use"],
    &["Menu", "Easier to use", "Keys and buttons"],
    &["Language"],
    &["Player 1"],
];

fn controls(table: &Table) -> Vec<String> {
    let controls = table
        .tree()
        .into_iter()
        .filter(|seen| seen.supports_action(accesskit::Action::Click));
    controls.map(|seen| seen.name().into()).collect()
}

#[test]
fn the_first_screen_has_three_ways_in_which_leave_at_the_first_disc() {
    let mut table = Table::new();
    let ways_in = ["Play the computer", "Today's puzzle", "Learn"];
    assert!(ways_in.iter().all(|way| table.has_button(way)));
    assert_eq!(
        table.names(Role::Button)[12..],
        ["New game", "Language", "Menu"]
    );
    table.click_columns("4");
    assert!(!ways_in.iter().any(|way| table.has_button(way)));
}

#[test]
fn nothing_drops_through_an_open_menu() {
    let mut table = Table::after("4");
    table.resize(320.0, 568.0, 1.0);
    let (edge, board) = (
        table.cell(1, 7).rect.center(),
        table.all(Role::Grid)[0].rect,
    );
    let behind = table.drop_button(1).entity;
    table.type_text("m3nu");
    table.request(accesskit::Action::Click, behind.to_bits(), None);
    let heading = table.all(Role::Heading)[0].rect.center();
    assert!(board.contains(heading));
    table.tap(heading);
    assert_eq!(table.names(Role::Dialog), ["Menu"]);
    assert!(table.all(Role::Grid).is_empty());
    table.tap(edge);
    assert!(table.all(Role::Dialog).is_empty());
    assert_eq!(table.moves(), "4");
}

#[test]
fn escape_goes_back_a_page_and_focus_returns() {
    let mut table = Table::new();
    table.press(&[Tab, Tab, KeyM]);
    table.reader_clicks("Look");
    assert_eq!(table.focused(), "Automatic");
    table.press(&[Escape]);
    assert_eq!(table.names(Role::Dialog), ["Menu"]);
    table.press(&[Escape]);
    assert_eq!(table.focused(), "Drop in column 2");
}

#[test]
fn tab_reaches_all_of_each_page_and_stays_in_it() {
    let mut table = Table::after("4");
    for page in PAGES {
        table.choose(page);
        let all = controls(&table);
        for name in all.iter().chain(&all[..1]) {
            assert_eq!(&table.focused(), name);
            table.press(&[Tab]);
        }
        table.press(&[KeyM]);
        table.press(&[Escape; 2]);
    }
}

#[test]
fn the_direction_pad_reaches_all_of_each_page() {
    let mut table = Table::after("4");
    let pad = table.connect_gamepad();
    for path in PAGES {
        table.choose(path);
        let focus = |table: &Table| {
            table
                .app
                .world()
                .resource::<bevy::input_focus::InputFocus>()
                .get()
                .unwrap()
        };
        let mut reached = vec![focus(&table)];
        let mut explored = 0;
        while let Some(&from) = reached.get(explored) {
            explored += 1;
            for direction in [DPadUp, DPadDown, DPadLeft, DPadRight] {
                table.request(accesskit::Action::Focus, from.to_bits(), None);
                table.press_on_pad(pad, &[direction]);
                reached.extend(Some(focus(&table)).filter(|to| !reached.contains(to)));
            }
        }
        assert_eq!(reached.len(), controls(&table).len(), "{path:?}");
        table.press_on_pad(pad, &[Start]);
    }
}

#[test]
fn a_gamepad_can_type_a_name() {
    let mut table = Table::after("4");
    let pad = table.connect_gamepad();
    for name in ["Player 1, Red", "On-screen keys: Name"] {
        assert!((0..20).any(|_| {
            table.press_on_pad(pad, &[RightTrigger]);
            table.focused() == name
        }));
        table.press_on_pad(pad, &[South]);
    }
    assert_eq!(table.names(Role::Dialog), ["Name"]);
    table.choose(&["Delete", "J", "O", "Space", "B", "Done"]);
    assert_eq!(table.button("Name").value(), Some("Jo B"));
}

fn backdrop_ink(table: &Table) -> f32 {
    let (status, _) = table
        .having::<Text>()
        .into_iter()
        .find(|(_, text)| text.0 == "Red's turn")
        .unwrap();
    table
        .app
        .world()
        .get::<TextColor>(status)
        .unwrap()
        .luminance()
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut table = Table::new();
    let dark_ink = backdrop_ink(&table);
    assert!((0.8..0.99).contains(&dark_ink));
    table.machine.state().preferences.more_contrast = true;
    table.update();
    assert!(backdrop_ink(&table) > 0.99);
    table.choose(&["Menu", "Look", "Light"]);
    assert_eq!(table.button("Light").toggled(), Some(Toggled::True));
    assert!(backdrop_ink(&table) < 0.1);
    table.click("Dark");
    assert_eq!(backdrop_ink(&table.restart()), dark_ink);
}

#[test]
fn motion_follows_the_system_until_it_is_chosen() {
    let mut table = Table::new();
    table.machine.state().preferences.reduced_motion = true;
    table.update();
    for keys in ["1212121", "u", "n"] {
        table.type_text(keys);
        table.assert_discs_at_rest();
        assert!(!table.is_moving());
    }
    table.choose(&["Menu", "Look", "Full", "Close", "Drop in column 1"]);
    assert!(table.is_moving());
}

#[test]
fn the_language_is_the_systems_first_that_the_game_speaks() {
    for (tags, status) in [
        (&["fi", "de_AT.UTF-8", "fr"][..], "de"),
        (&["ZH-Hans-CN"], "zh"),
        (&["fi"], "en"),
    ] {
        let machine = Machine::default();
        machine.state().languages = tags.iter().map(|&tag| tag.into()).collect();
        let words = std::fs::read_to_string(format!("assets/words/{status}.ftl")).unwrap();
        assert!(words.contains(&format!("turn-red = {}\n", Table::on(&machine).status())));
    }
}

#[test]
fn a_language_is_two_touches_away_by_its_own_name() {
    let mut table = Table::new();
    let mut statuses = Vec::new();
    for language in LANGUAGES.into_iter().rev() {
        table.follow(&["language", language]);
        let dialog = table.subtree(table.all(Role::Dialog)[0].entity);
        let has_note = dialog.iter().any(|seen| seen.role() == Role::Label);
        assert_eq!(
            has_note,
            language != "English",
            "translations say that a model wrote them"
        );
        table.press(&[Escape]);
        assert!(!statuses.contains(&table.status()));
        statuses.push(table.status());
    }
    assert_eq!(table.status(), "Red's turn");
}

#[test]
fn every_page_fits_in_every_language_on_small_and_large_screens() {
    let mut table = Table::after("4");
    for language in LANGUAGES {
        table.choose_language(language);
        table.press(&[KeyM]);
        for screen @ (width, height, ratio) in [SCREENS[1], SCREENS[2], SCREENS[7]] {
            table.resize(width, height, ratio);
            assert_nothing_is_clipped(&table, screen);
            for page in [
                "computer", "puzzles", "friend", "share", "language", "look", "sound", "easier",
            ] {
                table.follow(&[page]);
                assert_nothing_is_clipped(&table, screen);
                table.press(&[Escape]);
            }
        }
        table.press(&[Escape]);
    }
}
