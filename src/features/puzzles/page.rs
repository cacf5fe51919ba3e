//! The page that chooses a puzzle.

use bevy::prelude::*;
use c4_coach::Puzzle;

use super::{Attempt, is_solved, start, start_unsolved};
use crate::{
    game::at_own_table,
    host::calendar,
    settings::{Policy, Progress},
    table::{Menu, MenuSet, Section},
    ui::{
        Button, Describe, Words,
        sheets::{Page, Row, Sheets},
    },
};

const GRADES: [u8; 5] = [1, 2, 3, 4, 5];

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, offer_puzzles.run_if(at_own_table).in_set(MenuSet));
}

fn offer_puzzles(words: Res<Words>, policy: Res<Policy>, mut menu: ResMut<Menu>) {
    if policy.offers("puzzles") {
        menu.add(
            Section::Topic(30),
            Button::new("puzzles", &words, open_page),
        );
    }
}

/// Counts once, when the page opens: it takes a look at every puzzle.
fn open_page(world: &mut World) {
    let progress = world.resource::<Progress>();
    let today = Puzzle::daily(calendar::now(world.resource()).0.0);
    let daily_name = if is_solved(today, progress) {
        "daily-solved"
    } else {
        "daily-puzzle"
    };
    let solved = GRADES.map(|grade| {
        Puzzle::of_grade(grade)
            .filter(|&index| is_solved(index, progress))
            .count()
    });
    world
        .resource_mut::<Sheets>()
        .open("puzzles", move |world| {
            let words = world.resource::<Words>();
            let daily = Sheets::closer(daily_name, words, move |world| {
                start(world, Attempt::new(today))
            });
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
            });
            let rows = vec![
                Row::buttons([daily.prominent(true)]),
                Row::Gap,
                Row::Buttons(grades.collect(), 4.5),
            ];
            Page::new(words.get("puzzles"), rows)
        });
}
