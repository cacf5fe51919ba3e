//! The lessons in `assets/lessons.txt`, and the buttons and the page that open them.

use bevy::prelude::*;
use c4_engine::Column;

use super::{Attempt, Source, start};
use crate::{
    game::{Activity, at_own_table},
    host::Platform,
    settings::Progress,
    table::{Card, Menu, MenuSet, Panel, Section, WaysIn},
    ui::{
        Button, Describe, Tail, Tone, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// In this many of the first lessons the board marks where to play, so that no reading is needed.
pub const WITHOUT_READING: usize = 4;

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

pub fn attempt_with_key(wanted: &str) -> Option<Attempt> {
    attempt((0..all().count()).find(|&index| key(index) == wanted)?)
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
    ["odd", "even", "follow-up"].contains(&key(index))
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

/// Returns the lesson's card, and the button for the next lesson or, after the last, for a game.
pub fn card(index: usize, words: &Words) -> (Card, Button) {
    let place = words.with(
        "lesson-number",
        [
            ("number", (index + 1).into()),
            ("total", all().count().into()),
        ],
    );
    let next = match index + 1 < all().count() {
        true => Button::new("next-lesson", words, move |world| {
            start(world, attempt(index + 1))
        }),
        false => Button::new("play-a-game", words, Activity::go_home),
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
    let lessons = (0..all().count()).map(|index| {
        let is_done = progress.lessons.contains(key(index));
        let mut button = Button::named(index, title(index, words), move |world| {
            start(world, attempt(index))
        });
        if is_done {
            button.meaning.name += &format!(", {}", words.get("done"));
        }
        button
            .tone(Tone::Bare)
            .tail(Some(if is_done { Tail::Tick } else { Tail::More }))
    });
    Page::new(words.get("learn"), vec![Row::List(lessons.collect())])
}
