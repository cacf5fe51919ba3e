//! The lessons in `assets/lessons.txt`, and the buttons and the page that open them.

use bevy::prelude::*;
use c4_coach::Level;
use c4_engine::Column;

use super::{Attempt, Source, start};
use crate::{
    game::{Activity, Strength, at_own_table},
    host::Platform,
    settings::Progress,
    shared::{
        Registry,
        registry::{Feature, Road},
    },
    table::{Card, Menu, MenuSet, Panel, Section, WaysIn},
    ui::{
        Button, Describe, Mood, Picture, Tail, Tone, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// In this many of the first lessons the board marks where to play, so that no reading is needed.
pub const WITHOUT_READING: usize = 4;

/// This many of the first lessons are chosen by their pictures, for a pupil who cannot read.
const PICTURED: usize = 6;

pub fn plugin(app: &mut App) {
    let offers = (
        offer_in_menu.run_if(at_own_table).in_set(MenuSet),
        offer_way_in.in_set(WaysIn),
    );
    app.add_systems(Describe, offers);
}

fn all() -> impl Iterator<Item = std::str::Split<'static, char>> {
    let lines = include_str!("../../../assets/lessons.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(' '))
}

pub fn key(index: usize) -> &'static str {
    all()
        .nth(index)
        .and_then(|mut fields| fields.next())
        .unwrap_or_default()
}

/// Returns the index of each lesson's first position. A lesson's other positions follow that one.
fn firsts() -> Vec<usize> {
    let is_first = |&index: &usize| index == 0 || key(index) != key(index - 1);
    (0..all().count()).filter(is_first).collect()
}

/// Returns whether a position is its lesson's last, so that solving it finishes the lesson.
pub fn ends_lesson(index: usize) -> bool {
    key(index) != key(index + 1)
}

/// Returns the name under which a position is stored: its lesson's key, and then a `+` for each
/// position of that lesson before it.
pub fn name(index: usize) -> String {
    let earlier = (0..index).filter(|&other| key(other) == key(index));
    key(index).to_owned() + &"+".repeat(earlier.count())
}

pub fn attempt_named(wanted: &str) -> Option<Attempt> {
    attempt((0..all().count()).find(|&index| name(index) == wanted)?)
}

fn attempt(index: usize) -> Option<Attempt> {
    let mut fields = all().nth(index)?.skip(1);
    let start = fields.next()?.parse().ok()?;
    let column = |digit: char| Column::from_number(digit.to_digit(10)?.into()).ok();
    let answers = fields.map(|answer| answer.chars().filter_map(column).collect());
    Some(Attempt::new(
        Source::Lesson(index),
        start,
        answers.collect(),
    ))
}

/// Returns whether a lesson is about odd and even rows, so that the board shades the pupil's own.
pub fn is_about_rows(index: usize) -> bool {
    ["odd", "even", "follow-up", "owners", "odd-threat"].contains(&key(index))
}

/// Returns whether a lesson teaches the reading of a plan, so that the board shows its numbers.
pub fn is_about_plans(index: usize) -> bool {
    key(index) == "read-plan"
}

/// Returns whether the lesson position at `index` teaches opening moves, which the pupil is told
/// and need not work out.
pub fn is_by_heart(index: usize) -> bool {
    name(index).starts_with("first-moves+")
}

/// Returns the answer to a wrong move: the lesson's idea again, unless only the last move is left.
pub fn reminder(index: usize, attempt: &Attempt, words: &Words) -> String {
    match attempt.moves_found() > 0 && attempt.moves_left() == 1 {
        true => words.get("hint-own-three"),
        false => words.get(&format!("lesson-{}-again", key(index))),
    }
}

/// Returns a button that speaks the card's words, for a pupil who cannot read them.
pub fn read_aloud(card: &Card, words: &Words) -> Button {
    let (text, tag) = (format!("{}. {}", card.title, card.text), words.language.tag);
    let speak = move |world: &mut World| world.resource::<Platform>().speak(&text, tag);
    Button::new("read-aloud", words, speak).picture(icons::VOLUME_2)
}

fn title(index: usize, words: &Words) -> String {
    words.get(&format!("lesson-{}", key(index)))
}

/// Returns the lesson's card, and the button for what comes next. The lessons end at the road.
pub fn card(index: usize, registry: &Registry, words: &Words) -> (Card, Button) {
    let firsts = firsts();
    let number = firsts.partition_point(|&first| first <= index);
    let place = words.with(
        "lesson-number",
        [("number", number.into()), ("total", firsts.len().into())],
    );
    let id = if ends_lesson(index) {
        "next-lesson"
    } else {
        "next-position"
    };
    let next = match index + 1 < all().count() {
        true => Button::new(id, words, move |world| start(world, attempt(index + 1))),
        false => road_button(registry, words).unwrap_or(Button::new(
            "play-a-game",
            words,
            Activity::go_home,
        )),
    };
    let text = words.get(&format!("lesson-{}-text", key(index)));
    (
        Card {
            text,
            ..Card::new(icons::GRADUATION_CAP.into(), title(index, words), place)
        },
        next,
    )
}

/// Returns the way to the road, unless a shop's owner has withheld the computer.
fn road_button(registry: &Registry, words: &Words) -> Option<Button> {
    Some(Button::new(Road::KEY, words, registry.opener::<Road>()?))
}

fn offer_in_menu(words: Res<Words>, mut menu: ResMut<Menu>) {
    menu.add(
        Section::Tile(30),
        Sheets::opener("learn", &words, page).picture(icons::GRADUATION_CAP),
    );
}

fn offer_way_in(progress: Res<Progress>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let first_new = (0..all().count()).find(|&index| !progress.lessons.contains(key(index)));
    let index = first_new.unwrap_or(0);
    let button = Button::new("learn", &words, move |world| start(world, attempt(index)))
        .detail(if index == 0 {
            words.get("learn-detail")
        } else {
            title(index, &words)
        })
        .short_label(words.get("learn"));
    panel
        .ways_in
        .push((30, button.picture(icons::GRADUATION_CAP)));
}

fn page(world: &World) -> Page {
    let (words, progress) = (world.resource::<Words>(), world.resource::<Progress>());
    let button = |index, tail| {
        let is_done = progress.lessons.contains(key(index));
        let mut button = Button::named(index, title(index, words), move |world| {
            start(world, attempt(index))
        });
        if is_done {
            button.meaning.name += &format!(", {}", words.get("done"));
        }
        button.tail(if is_done { Some(Tail::Tick) } else { tail })
    };
    let firsts = firsts();
    let (pictured, listed) = firsts.split_at(PICTURED);
    let tiles = pictured.iter().filter_map(|&index| {
        Some(button(index, None).picture(Picture::Game(attempt(index)?.start.position())))
    });
    let list = listed
        .iter()
        .map(|&index| button(index, Some(Tail::More)).tone(Tone::Bare));
    let road = road_button(world.resource(), words).map(|button| {
        let cup = Strength::Fixed(Level::STRONGEST).cup(Mood::Calm);
        button
            .detail(words.get("road-detail"))
            .picture(cup)
            .tail(Some(Tail::More))
    });
    Page::new(
        words.get("learn"),
        vec![
            Row::Tiles(tiles.collect()),
            Row::List(road.into_iter().chain(list).collect()),
        ],
    )
}
