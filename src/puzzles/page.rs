//! The page that chooses a puzzle.

use bevy::prelude::*;
use c4_coach::Puzzle;

use super::{is_solved, next_unsolved, start};
use crate::{
    calendar,
    dialog::{Dialogs, Page, Row},
    progress::Progress,
    screen::Button,
    words::Words,
};

const GRADES: [u8; 5] = [1, 2, 3, 4, 5];

/// Counts once, when the page opens: it takes a look at every puzzle.
pub fn open_page(world: &mut World) {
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
    world.resource_mut::<Dialogs>().open(move |world| {
        let words = world.resource::<Words>();
        let daily = Button::new(words.get(daily_name), move |world| start(world, today));
        let grades = GRADES.into_iter().zip(solved).map(|(grade, solved)| {
            let indices = Puzzle::of_grade(grade);
            let name = words.get(&format!("grade-{grade}"));
            let args = [
                ("grade", name.into()),
                ("solved", solved.into()),
                ("total", indices.len().into()),
            ];
            let open = move |world: &mut World| {
                start(world, next_unsolved(indices.start, world.resource()))
            };
            Button::new(words.with("grade-progress", args), open)
        });
        let rows = vec![
            Row::buttons([daily.prominent(true)]),
            Row::Gap,
            Row::Buttons(grades.collect(), 4.5),
        ];
        Page::new(words.get("puzzles"), rows)
    });
}
