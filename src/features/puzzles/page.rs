//! The page that chooses a puzzle.

use bevy::prelude::*;
use c4_coach::Puzzle;

use super::{Attempt, is_solved, start, start_unsolved};
use crate::{
    game::at_own_table,
    host::{Platform, calendar},
    settings::{Policy, Progress},
    table::{Menu, MenuSet, Panel, Section, WaysIn},
    ui::{
        Button, Describe, Tail, Tone, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

const GRADES: [u8; 5] = [1, 2, 3, 4, 5];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Describe,
        (
            offer_puzzles.run_if(at_own_table).in_set(MenuSet),
            offer_way_in.in_set(WaysIn),
        ),
    );
}

fn offer_puzzles(words: Res<Words>, policy: Res<Policy>, mut menu: ResMut<Menu>) {
    if policy.offers("puzzles") {
        menu.add(
            Section::Tile(20),
            Button::new("puzzles", &words, open_page).picture(icons::PUZZLE),
        );
    }
}

fn todays(platform: &Platform) -> Option<(usize, Puzzle)> {
    let index = Puzzle::daily(calendar::now(platform).0.0);
    Some((index, Puzzle::get(index)?))
}

fn daily_button(puzzle: &Puzzle, progress: &Progress, words: &Words) -> Button {
    let is_solved = progress.solved.contains(&puzzle.start.to_string());
    let detail = match is_solved {
        true => words.get("puzzle-solved"),
        false => words.with("win-in", [("moves", puzzle.win_in().into())]),
    };
    // The day may have changed since the button was drawn.
    let start_todays = |world: &mut World| {
        start(
            world,
            todays(world.resource()).and_then(|(index, _)| Attempt::new(index)),
        )
    };
    Sheets::closer("daily-puzzle", words, start_todays)
        .detail(detail)
        .picture(icons::PUZZLE)
        .tail(is_solved.then_some(Tail::Tick))
}

fn offer_way_in(
    (platform, progress, policy): (Res<Platform>, Res<Progress>, Res<Policy>),
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    if let Some((_, puzzle)) = todays(&platform).filter(|_| policy.offers("puzzles")) {
        let button = daily_button(&puzzle, &progress, &words);
        panel
            .ways_in
            .push((20, button.short_label(words.get("puzzle"))));
    }
}

/// Counts once, when the page opens: it takes a look at every puzzle.
fn open_page(world: &mut World) {
    let progress = world.resource::<Progress>();
    let solved = GRADES.map(|grade| {
        Puzzle::of_grade(grade)
            .filter(|&index| is_solved(index, progress))
            .count()
    });
    world
        .resource_mut::<Sheets>()
        .open("puzzles", move |world| {
            let words = world.resource::<Words>();
            let daily = todays(world.resource())
                .map(|(_, puzzle)| daily_button(&puzzle, world.resource(), words));
            let grades = GRADES.into_iter().zip(solved).map(|(grade, solved)| {
                let indices = Puzzle::of_grade(grade);
                let name = words.get(&format!("grade-{grade}"));
                let args = [
                    ("grade", name.into()),
                    ("solved", solved.into()),
                    ("total", indices.len().into()),
                ];
                Button::named(grade, words.with("grade-progress", args), move |world| {
                    world.resource_mut::<Sheets>().close();
                    start_unsolved(world, indices.start);
                })
                .tone(Tone::Bare)
                .tail(Some(Tail::More))
            });
            let rows = vec![
                Row::List(daily.into_iter().collect()),
                Row::Gap,
                Row::List(grades.collect()),
            ];
            Page::new(words.get("puzzles"), rows)
        });
}
