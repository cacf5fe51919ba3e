//! The menu, by every kind of input.

use accesskit::{Role, Toggled};
use bevy::prelude::{GamepadButton::*, KeyCode::*, *};

use crate::{
    layout::{SCREENS, assert_nothing_is_clipped},
    table::{LANGUAGES, Machine, Table},
};

const PAGES: [&str; 7] = [
    "Computer", "Puzzles", "Hints", "Match", "Share", "Look", "Sound",
];

fn controls(table: &Table) -> Vec<String> {
    let controls = table
        .tree()
        .into_iter()
        .filter(|seen| seen.supports_action(accesskit::Action::Click));
    controls.map(|seen| seen.name().into()).collect()
}

#[test]
fn the_first_screen_has_one_menu_button_and_nothing_else_new() {
    let table = Table::new();
    assert_eq!(table.names(Role::Button)[7..], ["New game", "Menu"]);
    assert_eq!(table.having::<Text>().len(), 3);
}

#[test]
fn nothing_drops_through_an_open_menu() {
    let mut table = Table::after("4");
    let [edge, middle] = [table.cell(6, 7), table.cell(1, 2)].map(|cell| cell.rect.center());
    let behind = table.drop_button(1).entity;
    table.type_text("m3nu");
    table.request(accesskit::Action::Click, behind.to_bits(), None);
    table.tap(middle);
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
        table.choose(&["Menu", page]);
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
    for path in [
        &[][..],
        &["Computer"],
        &["Puzzles"],
        &["Hints"],
        &["Match"],
        &["Share"],
        &["Look"],
        &["Sound"],
    ] {
        table.press_on_pad(pad, &[Start]);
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
    let mut table = Table::new();
    let pad = table.connect_gamepad();
    table.press_on_pad(
        pad,
        &[
            Start, DPadDown, DPadRight, DPadRight, South, DPadRight, South,
        ],
    );
    assert_eq!(table.names(Role::Dialog), ["Player 1"]);
    table.choose(&["Delete", "J", "O", "Space", "B", "Done"]);
    assert_eq!(table.button("Player 1").value(), Some("Jo B"));
}

fn backdrop_ink(table: &Table) -> f32 {
    let (title, _) = table
        .having::<Text>()
        .into_iter()
        .find(|(_, text)| text.0 == "Connect Four")
        .unwrap();
    table
        .app
        .world()
        .get::<TextColor>(title)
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
    let menu = table.button("Menu").rect.center();
    let mut statuses = Vec::new();
    for language in LANGUAGES.into_iter().rev() {
        table.tap(menu);
        table.tap(table.button(language).rect.center());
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
        table.press(&[KeyM]);
        table.click(language);
        for screen @ (width, height, ratio) in [SCREENS[1], SCREENS[2], SCREENS[7]] {
            table.resize(width, height, ratio);
            assert_nothing_is_clipped(&table, screen);
            let topics = table.names(Role::Button);
            for page in [3, 4, 5, 7, 8, 9, 10, 11].map(|index| &topics[index]) {
                table.click(page);
                assert_nothing_is_clipped(&table, screen);
                table.press(&[Escape]);
            }
        }
        table.press(&[Escape]);
    }
}
