//! Every screen at every size, in a long language and a tall one, with usual and doubled text.

use accesskit::Role;
use bevy::{
    prelude::{
        KeyCode::{Digit1, Escape, F2, KeyM},
        *,
    },
    text::FontSize,
};

use c4_coach::Puzzle;
use c4_engine::{Game, Rules};

use crate::{
    daily::{MONDAY, on_day},
    kiosk::house::busy_shop,
    layout::{SCREENS, clipped},
    table::{DRAW, Machine, Seen, Table, translations},
};

/// As settings files.
const LOOKS: [&str; 4] = [
    "language = 'de'\ntext_size = 200",
    "language = 'de'",
    "language = 'ja'",
    "language = 'ja'\ntext_size = 200",
];
const LANGUAGE_SETTINGS: [&str; 9] = [
    "language = 'en'",
    "language = 'es'",
    "language = 'fr'",
    "language = 'de'",
    "language = 'pt'",
    "language = 'pl'",
    "language = 'uk'",
    "language = 'ja'",
    "language = 'zh'",
];
/// On these screens nothing beside the board may scroll, while text has its usual size.
const COMMON_SCREENS: [(f32, f32, f32); 6] = [
    (360.0, 640.0, 3.0),
    (375.0, 553.0, 2.0),
    (390.0, 664.0, 3.0),
    (800.0, 500.0, 1.0),
    (768.0, 1024.0, 2.0),
    (1280.0, 800.0, 1.0),
];
const TABLETS: [(f32, f32, f32); 3] = [
    (768.0, 1024.0, 2.0),
    (1024.0, 768.0, 2.0),
    (1280.0, 800.0, 1.0),
];
/// These are in logical pixels.
const FINGER: f32 = 44.0;
/// Small type on a button of that height, at the pixel ratio that rounds it down the most.
const SMALLEST_TEXT: f32 = 12.8;
const AROUND_NEW_GAME: f32 = 8.0;

/// Prints each fault and goes on, so that one run names them all.
pub struct Tour {
    settings: &'static str,
    screens: &'static [(f32, f32, f32)],
    /// Whether the panel must not scroll. A strict tour passes over sheets, which may.
    is_strict: bool,
    faults: usize,
}

impl Tour {
    /// Checks what the table shows now at each size.
    pub fn look(&mut self, table: &mut Table, name: &str) {
        if self.is_strict && !table.dialog().is_empty() {
            return;
        }
        for &screen @ (width, height, ratio) in self.screens {
            table.resize(width, height, ratio);
            let faults = [
                if self.is_strict {
                    scrolling(table)
                } else {
                    Vec::new()
                },
                clipped(table, screen),
                small_controls(table),
                small_text(table),
                crowding(table),
                needless_scrolling(table),
            ];
            for fault in faults.concat() {
                println!(
                    "{name} at {width}x{height} with {:?}: {fault}",
                    self.settings
                );
                self.faults += 1;
            }
        }
    }

    /// Follows the messages `ids` first.
    pub fn visit(&mut self, table: &mut Table, ids: &[&str]) {
        table.follow(ids);
        self.look(table, &ids.join(" > "));
    }
}

fn buttons(table: &Table) -> Vec<Seen> {
    let mut controls = table.controls();
    controls.retain(|seen| seen.role() != Role::GridCell);
    controls
}

fn small_controls(table: &Table) -> Vec<String> {
    let is_small = |seen: &Seen| seen.rect.size().min_element() < FINGER - 0.01;
    // Nine columns of a finger's width do not fit on a phone, so a column's buttons need only be
    // as wide as its cells. `other_games.rs` holds those to their own least size.
    let cell = table
        .all(Role::GridCell)
        .pop()
        .filter(|_| table.rules() != Rules::CLASSIC);
    let is_of_column = |seen: &Seen| {
        let sides = seen.rect.size();
        cell.as_ref().is_some_and(|cell| {
            (sides.min_element() - cell.rect.width()).abs() < 1.01
                && sides.max_element() >= FINGER - 0.01
        })
    };
    let small = buttons(table)
        .into_iter()
        .filter(|seen| is_small(seen) && !is_of_column(seen));
    small
        .map(|seen| format!("{} is only {}", seen.name(), seen.rect.size()))
        .collect()
}

/// Each text but the icons, with the size of its letters.
fn text_sizes(table: &Table) -> Vec<(String, f32)> {
    let is_icon = |text: &str| text.starts_with(|c| ('\u{e000}'..='\u{f8ff}').contains(&c));
    let texts = table.having::<Text>().into_iter();
    let sizes = texts
        .filter(|(_, text)| !is_icon(text))
        .map(|(entity, text)| {
            let FontSize::Px(size) = table.app.world().get::<TextFont>(entity).unwrap().font_size
            else {
                panic!("{text:?} is not sized in pixels");
            };
            (text.0.clone(), size)
        });
    sizes.collect()
}

fn small_text(table: &Table) -> Vec<String> {
    let small = text_sizes(table)
        .into_iter()
        .filter(|(_, size)| *size < SMALLEST_TEXT - 0.01);
    small
        .map(|(text, size)| format!("{text:?} is only {size} px"))
        .collect()
}

fn crowding(table: &Table) -> Vec<String> {
    let in_sight = |seen: &Seen| seen.rect.intersect(table.visible_area(seen.entity));
    let is_new_game = |seen: &Seen| {
        ["Neues Spiel", "新しいゲーム"]
            .iter()
            .any(|name| seen.name().contains(name))
    };
    let (new_game, others): (Vec<_>, Vec<_>) = buttons(table).into_iter().partition(is_new_game);
    let is_near = |other: &&Seen| {
        let mut margins = new_game
            .iter()
            .map(in_sight)
            .filter(|rect| !rect.is_empty());
        margins.any(|rect| {
            !rect
                .inflate(AROUND_NEW_GAME - 0.01)
                .intersect(in_sight(other))
                .is_empty()
        })
    };
    // The page of keys has a line of the same name.
    let near = others
        .iter()
        .filter(is_near)
        .filter(|_| table.dialog().is_empty());
    near.map(|other| format!("{} crowds New game", other.name()))
        .collect()
}

fn scrolling(table: &Table) -> Vec<String> {
    let nodes = table.having::<Node>().into_iter();
    let lists = nodes.filter(|(_, node)| node.overflow.y == OverflowAxis::Scroll);
    let hidden = lists.map(|(list, _)| {
        let node = table.app.world().get::<ComputedNode>(list).unwrap();
        (node.content_size.y - node.size.y) * node.inverse_scale_factor
    });
    let hidden = hidden.filter(|&pixels| pixels >= 1.0);
    hidden
        .map(|pixels| format!("{pixels:.0} px are out of view"))
        .collect()
}

fn needless_scrolling(table: &Table) -> Vec<String> {
    let world = table.app.world();
    let lists = table
        .having::<Node>()
        .into_iter()
        .filter(|(_, node)| node.overflow.y == OverflowAxis::Scroll);
    let needless = lists.filter(|&(list, _)| {
        let content = world.get::<Children>(list).unwrap()[0];
        let [list, content] =
            [list, content].map(|entity| world.get::<ComputedNode>(entity).unwrap());
        list.content_size.y >= list.size.y + 1.0 && content.size.y <= list.size.y
    });
    needless
        .map(|(list, _)| format!("the list at {:?} fits, yet scrolls", table.rect(list)))
        .collect()
}

/// `walk` is given the settings to open its table with.
pub fn tour_each_look(walk: impl Fn(&mut Tour, &str)) {
    tour(&LOOKS, &SCREENS, false, walk);
}

/// Works as `tour_each_look` does, in every language, and lets nothing beside the board scroll.
pub fn tour_each_language(walk: impl Fn(&mut Tour, &str)) {
    tour(&LANGUAGE_SETTINGS, &COMMON_SCREENS, true, walk);
}

fn tour(
    looks: &[&'static str],
    screens: &'static [(f32, f32, f32)],
    is_strict: bool,
    walk: impl Fn(&mut Tour, &str),
) {
    let faults = looks.iter().map(|settings| {
        let mut tour = Tour {
            settings,
            screens,
            is_strict,
            faults: 0,
        };
        walk(&mut tour, settings);
        tour.faults
    });
    assert_eq!(faults.sum::<usize>(), 0);
}

fn open_seat(table: &mut Table) {
    let is_reds =
        |name: &&String| translations("red").any(|red| name.ends_with(&format!(", {red}")));
    let buttons = table.names(Role::Button);
    table.click(buttons.iter().find(is_reds).unwrap());
}

fn play_through(tour: &mut Tour, settings: &str) {
    let mut table = Table::with_settings(settings);
    let table = &mut table;
    tour.look(table, "first screen");
    // Face to face, the ways in are only in the menu.
    let [puzzle, lesson, computer]: [&[&str]; 3] = match settings.contains("face_to_face") {
        true => [
            &["menu", "puzzles", "daily-puzzle"],
            &["menu", "learn", "lesson-follow-up"],
            &["menu", "computer"],
        ],
        false => [&["daily-puzzle"], &["learn"], &["play-computer"]],
    };
    table.follow(puzzle);
    tour.visit(table, &["hint"]);
    table.paste("?puzzle=1537427353336661");
    table.type_text("3");
    table.wait_until(|table| table.offers("try-again"));
    tour.look(table, "wrong try");
    table.press(&[Escape]);
    tour.visit(table, lesson);
    table.press(&[Escape]);
    table.type_text(&DRAW[..1]);
    tour.look(table, "first disc");
    table.type_text(&DRAW[1..]);
    tour.look(table, "draw");
    table.type_text("n1212123u");
    tour.look(table, "mid-game");
    open_seat(table);
    table.follow(&["help", "close"]);
    tour.visit(table, &["hint"]);
    table.type_text("1");
    tour.look(table, "win");
    table.type_text("n4n");
    tour.look(table, "bring it back");
    table.type_text("4");
    table.paste("77");
    table.type_text("1n");
    tour.look(table, "two ways back");
    table.follow(computer);
    tour.visit(table, &["tea-2"]);
    table.paste("121212");
    table.follow(&["menu", "computer", "more"]);
    table.click(table.all(Role::Switch)[1].name());
    table.press(&[KeyM, Digit1]);
    tour.look(table, "win against a tea");
    table.follow(&["review"]);
    table.wait_until(|table| translations("try-it-again").any(|name| table.has_button(name)));
    tour.look(table, "review");
    tour.visit(table, &["more"]);
    tour.visit(table, &["show-threats"]);
    tour.visit(table, &["more", "set-up"]);
    tour.visit(table, &["menu", "learn", "lesson-follow-up"]);
}

#[test]
fn the_table_suits_every_size() {
    tour_each_look(play_through);
}

#[test]
fn nothing_beside_the_board_scrolls_in_a_game_a_puzzle_or_a_review() {
    tour_each_language(|tour, settings| {
        play_through(tour, settings);
        solve_daily(tour, settings);
    });
}

#[test]
fn nothing_beside_the_board_scrolls_at_a_shop_with_its_queue_and_timer() {
    tour_each_language(visit_shop);
}

fn visit_shop(tour: &mut Tour, settings: &str) {
    let file = format!("{settings}\nname = 'Leaf and Kettle'\nsite = 'https://tea.example/'");
    let mut table = Table::kiosk(&file);
    let table = &mut table;
    tour.look(table, "first screen");
    table.follow(&["menu", "more", "winner-stays", "winner-stays", "add-name"]);
    for name in ["Bartholomew", "Tom", "Maximiliane", "Zoë"] {
        table.type_text(name);
        table.press(&[KeyCode::Enter]);
    }
    table.follow(&["back", "timer"]);
    table.click(&table.names(Role::RadioButton)[1]);
    table.follow(&["close"]);
    table.type_text("4");
    tour.look(table, "timed game");
    table.pass(16.0);
    tour.look(table, "out of time");
    table.follow(&["menu", "computer", "tea-1"]);
    table.play_out();
    tour.look(table, "beaten");
}

#[test]
fn nothing_beside_the_board_scrolls_face_to_face_on_a_tablet() {
    tour(&LANGUAGE_SETTINGS, &TABLETS, true, |tour, settings| {
        let settings = format!("{settings}\nface_to_face = true");
        play_through(tour, &settings);
        visit_shop(tour, &settings);
    });
}

#[test]
fn the_table_suits_every_size_face_to_face() {
    tour_each_look(|tour, settings| {
        play_through(tour, &format!("{settings}\nface_to_face = true"))
    });
}

fn play_other_games(tour: &mut Tour, settings: &str) {
    let mut table = Table::with_settings(settings);
    let table = &mut table;
    for (start, moves) in [
        ("4x4:", "1212121"),
        ("9x9:", "9898989"),
        ("popout:", "1212131"),
    ] {
        table.choose_rules(start.parse::<Game>().unwrap().rules());
        tour.look(table, start);
        table.type_text(moves);
        tour.look(table, &table.moves());
    }
    for moves in ["4x4-popout:4324321214233411", "9x9-popout:44p4p444p4p4"] {
        table.paste(moves);
        tour.look(table, moves);
    }
    tour.visit(table, &["menu", "other-games", "fair-start"]);
}

#[test]
fn other_games_suit_every_size() {
    tour_each_look(play_other_games);
    tour(
        &["language = 'de'\nface_to_face = true"],
        &SCREENS,
        false,
        play_other_games,
    );
}

#[test]
fn nothing_beside_the_board_scrolls_in_other_games() {
    tour_each_language(play_other_games);
}

#[test]
fn the_daily_cards_suit_every_size() {
    tour_each_look(solve_daily);
}

fn solve_daily(tour: &mut Tour, settings: &str) {
    let machine = Machine::with_file("progress.toml", include_str!("fixtures/progress-3.toml"));
    machine.put_file("settings.toml", settings);
    let mut table = on_day(&machine, MONDAY + 2);
    tour.look(&mut table, "greeting");
    table.follow(&["solve-it"]);
    for column in Puzzle::get(Puzzle::daily(MONDAY + 2))
        .unwrap()
        .solution
        .iter()
        .step_by(2)
    {
        table.type_text(&column.to_string());
        table.settle();
    }
    tour.look(&mut table, "solved");
}

#[test]
fn every_page_suits_every_size() {
    tour_each_look(|tour, settings| {
        let mut table = Table::with_settings(settings);
        let table = &mut table;
        table.machine.state().refuses_to_keep = true;
        table.type_text("1122334");
        for way in [
            &["menu"][..],
            &["install"],
            &["back", "computer"],
            &["more"],
            &["close", "menu", "puzzles"],
            &["back", "other-games"],
            &["any-size"],
            &["back", "back", "learn"],
            &["back", "my-games"],
            &["move-device"],
            &["back", "record"],
            &["back", "back", "share"],
            &["qr-code"],
            &["back", "back", "language"],
            &["back", "look"],
            &["back", "sound"],
            &["back", "easier"],
            &["keys"],
            &["undo"],
        ] {
            tour.visit(table, way);
        }
        table.follow(&["close", "new-game"]);
        open_seat(table);
        tour.look(table, "seat");
        table.click(&table.names(Role::TextInput)[0]);
        table.type_text(&"W".repeat(20));
        tour.look(table, "a field at its limit");
        table.click(&table.names(Role::Button)[0]);
        tour.look(table, "on-screen keys");
    });
}

#[test]
fn the_owners_pages_and_the_curtains_suit_every_size() {
    tour_each_look(|tour, settings| {
        let (language, is_large) = (settings.lines().next().unwrap(), settings.contains("200"));
        let mut table = Table::kiosk(&format!(
            "{language}\nname = 'Leaf and Kettle'\nhours = 0-23"
        ));
        let table = &mut table;
        table.follow(&[
            "menu",
            "easier",
            if is_large { "200%" } else { "100%" },
            "close",
        ]);
        table.type_text("4");
        tour.look(table, "shop");
        tour.visit(table, &["menu", "finish"]);
        table.press(&[F2]);
        tour.look(table, "PIN");
        table.type_text("25802580");
        tour.look(table, "owner");
        for page in [
            "name-and-logo",
            "look-and-sound",
            "languages",
            "for-guests",
            "opening-hours",
            "phones",
            "house",
            "shop-window",
            "games-played",
        ] {
            tour.visit(table, &[page]);
            table.press(&[Escape]);
        }
        tour.visit(table, &["opening-hours", "hours-by-day"]);
        tour.visit(table, &["monday"]);
        table.press(&[Escape; 3]);
        tour.visit(table, &["change-pin"]);
        table.follow(&["close"]);
        table.pass(181.0);
        tour.look(table, "warning");
        table.pass(21.0);
        tour.look(table, "invitation");
    });
}

#[test]
fn the_shop_window_and_the_night_card_suit_every_size() {
    tour_each_look(|tour, settings| {
        // Guests' text size ends when they leave, so those looks try face to face instead.
        let (language, is_facing) = (settings.lines().next().unwrap(), settings.contains("200"));
        let mut table = busy_shop(&format!(
            "{language}\nface_to_face = {is_facing}\nname = 'The Leaf and Kettle Tea Rooms'\nhours = 9-5\nnight_card = on"
        ));
        table.pass(61.0);
        tour.look(&mut table, "self-played game");
        table.pass(40.0);
        tour.look(&mut table, "window puzzle");
        table.machine.state().local_time += 8 * 3_600_000;
        table.update();
        tour.look(&mut table, "night");
    });
}

#[test]
fn the_set_up_the_queue_the_timer_and_the_initials_suit_every_size() {
    tour_each_look(|tour, settings| {
        let mut table = Table::kiosk("");
        let table = &mut table;
        table.choose_tea("Milk");
        table.beat_milk();
        let text_size = if settings.contains("200") {
            "200%"
        } else {
            "100%"
        };
        table.choose_language(if settings.contains("de") {
            "Deutsch"
        } else {
            "日本語"
        });
        table.follow(&["menu", "easier", text_size, "close"]);
        tour.look(table, "beaten");
        tour.visit(table, &["leave-initials"]);
        table.follow(&["close", "menu", "computer", "two-people"]);
        tour.visit(
            table,
            &["menu", "more", "winner-stays", "winner-stays", "add-name"],
        );
        for name in ["Mei", "Tom", "Maximiliane", "Bartholomäus"] {
            table.type_text(name);
            table.press(&[KeyCode::Enter]);
        }
        tour.look(table, "queue");
        tour.visit(table, &["back", "timer"]);
        table.click(&table.names(Role::RadioButton)[1]);
        tour.visit(table, &["close"]);
        table.type_text("4");
        tour.look(table, "timed game");
        table.pass(16.0);
        tour.look(table, "out of time");
        table.type_text("n");
        for step in ["set-up-table", "next", "next"] {
            tour.visit(table, &[step]);
        }
        for _ in 0..4 {
            table.pass(160.0);
            table.press(&[KeyCode::KeyT]);
        }
        table.press(&[F2]);
        tour.look(table, "locked");
    });
}

#[test]
fn text_at_200_percent_is_twice_the_size() {
    let mut table = Table::new();
    let size = |table: &Table| {
        text_sizes(table)
            .into_iter()
            .find(|(text, _)| text == "New game")
            .unwrap()
            .1
    };
    let usual = size(&table);
    table.switch_on("Easier to use", "200%");
    assert!(
        (size(&table) / usual - 2.0).abs() < 0.1,
        "{usual} to {}",
        size(&table)
    );
}
