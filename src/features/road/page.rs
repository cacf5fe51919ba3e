//! The page of the road's twenty steps, and the page of the opening's lines.

use std::collections::BTreeSet;

use bevy::prelude::*;
use c4_engine::{Game, Player};
use c4_plans::{
    opening::{self, Line},
    road::STEPS,
};

use super::{Duel, Task, go_over_next, start, start_step, to_go_over};
use crate::{
    settings::Progress,
    ui::{
        Button, Picture, Tail, Tone, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// A step's button is at least this many units wide, which gives a phone four rows of five.
const STEP_WIDTH: f32 = 1.3;

pub fn step_name(step: u8, words: &Words) -> String {
    words.with(
        "step",
        [
            ("number", step.into()),
            ("moves", (u32::from(step) + 1).into()),
        ],
    )
}

pub fn page(world: &World) -> Page {
    let (words, progress) = (world.resource::<Words>(), world.resource::<Progress>());
    let road = &progress.road;
    let button = |id: String, step| {
        Button::named(id, step_name(step, words), move |world| {
            start_step(world, step)
        })
    };
    let steps = (1..=STEPS).map(|step| {
        let mut button = button(step.to_string(), step).label(step.to_string());
        let (icon, id) = match () {
            _ if road.starred.contains(&step) => (icons::STAR, "starred"),
            _ if road.passed.contains(&step) => (icons::CHECK, "done"),
            _ => return button.tone(Tone::Quiet),
        };
        button.meaning.name += &format!(", {}", words.get(id));
        button.icon(icon).tail(Some(Tail::Count(step.into())))
    });
    let first_without = |done: &BTreeSet<u8>| (1..=STEPS).find(|step| !done.contains(step));
    let next = first_without(&road.passed)
        .or(first_without(&road.starred))
        .unwrap_or(STEPS);
    let mut go_on = button("go-on".into(), next)
        .picture(icons::ARROW_RIGHT)
        .primary();
    go_on.meaning.name = format!("{}: {}", words.get("next"), go_on.meaning.name);
    go_on.control.is_default = true;
    let due = to_go_over(progress, world.resource()).len() as u32;
    let mut go_over = Button::new("go-over-today", words, go_over_next).picture(icons::ROTATE_CCW);
    go_over.meaning.name += &format!(", {due}");
    let go_over = (due > 0).then(|| go_over.tone(Tone::Bare).tail(Some(Tail::Count(due))));
    let opening = Sheets::opener("opening", words, opening_page).picture(icons::GIT_BRANCH);
    let rows = vec![
        Row::Text(words.get("road-intro")),
        Row::Columns(steps.collect(), STEP_WIDTH),
        Row::buttons([go_on]),
        Row::List(go_over.into_iter().chain([opening.leading_on()]).collect()),
    ];
    Page::new(words.get("road"), rows)
}

fn opening_page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let lines = Line::ALL.map(|line| {
        let moves = line.first_moves();
        let picture = Picture::Game(moves.position());
        // The line that every game starts with is learnt from the empty board.
        let from = match moves.position().to_move() {
            Player::Red => moves,
            Player::Yellow => Game::new(),
        };
        let learn = move |world: &mut World| {
            start(world, Duel::new(Task::Opening, from.clone(), None, true))
        };
        Button::named(line.key(), words.line_name(line), learn).picture(picture)
    });
    let intro = words.with(
        "opening-intro",
        [("count", opening::moves_to_remember().into())],
    );
    Page::new(
        words.get("opening"),
        vec![Row::Text(intro), Row::Tiles(lines.into())],
    )
}
