//! The collection of puzzles: today's, the streak, and the page that chooses one.

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::Game;

use super::{Attempt, own_mistakes, start};
use crate::{
    game::at_own_table,
    host::{Platform, calendar},
    settings::Progress,
    shared::{DailySolved, OpenPuzzle, Register, offers, registry::Puzzles},
    table::{Card, Menu, MenuSet, Panel, Section, WaysIn},
    ui::{
        Button, Describe, Tail, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

const GRADES: [u8; 5] = [1, 2, 3, 4, 5];

pub fn plugin(app: &mut App) {
    app.add_observer(|wanted: On<OpenPuzzle>, mut commands: Commands| {
        let attempt = Attempt::of_puzzle(wanted.0);
        commands.queue(|world: &mut World| start(world, attempt));
    })
    .register_feature::<Puzzles>(None)
    .add_systems(
        Describe,
        (
            offer_puzzles.run_if(at_own_table).in_set(MenuSet),
            offer_way_in.in_set(WaysIn),
        )
            .run_if(offers::<Puzzles>),
    );
}

fn is_solved(index: usize, progress: &Progress) -> bool {
    Puzzle::get(index).is_some_and(|puzzle| progress.solved.contains(&puzzle.start.to_string()))
}

/// Starts the first unsolved puzzle at or after index `from`, wrapping around. If all are solved,
/// it starts puzzle `from`.
pub fn start_unsolved(world: &mut World, from: usize) {
    let mut indices = (0..Puzzle::count()).map(|step| (from + step) % Puzzle::count());
    let unsolved = indices.find(|&index| !is_solved(index, world.resource()));
    start(
        world,
        Attempt::of_puzzle(unsolved.unwrap_or(from % Puzzle::count())),
    );
}

/// Counts the consecutive days on which the daily puzzle was solved, up to today or yesterday.
fn streak(progress: &Progress, platform: &Platform) -> u32 {
    let (last, days) = progress.streak;
    days * u32::from(calendar::now(platform).0.0.saturating_sub(last) <= 1)
}

pub fn note_solved(
    index: usize,
    start: &Game,
    platform: &Platform,
    progress: &mut Progress,
    commands: &mut Commands,
) {
    let today = calendar::now(platform).0.0;
    progress.solved.insert(start.to_string());
    if index == Puzzle::daily(today) && (progress.streak.1 == 0 || today > progress.streak.0) {
        progress.streak = (today, streak(progress, platform).saturating_add(1));
        commands.trigger(DailySolved);
    }
}

fn with_streak(text: String, days: u32, words: &Words) -> String {
    match days {
        0 => text,
        _ => format!("{text} · {}", words.with("streak", [("days", days.into())])),
    }
}

pub fn tally(progress: &Progress, platform: &Platform, words: &Words) -> String {
    let solved = words.with("puzzles-solved", [("count", progress.solved.len().into())]);
    with_streak(solved, streak(progress, platform), words)
}

/// Returns the puzzle's card, and the button that opens the next unsolved puzzle.
pub fn card(index: usize, attempt: &Attempt, words: &Words) -> (Card, Button) {
    let disc = words.colour(attempt.start.position().to_move());
    let args = [
        ("disc", disc.into()),
        ("moves", attempt.moves_left().into()),
    ];
    let task = words.with("puzzle-task", args);
    let about = attempt.about.map(|(theme, grade)| {
        format!(
            "{} · {}",
            words.get(&format!("grade-{grade}")),
            words.motif(theme)
        )
    });
    let next = Button::new("next-puzzle", words, move |world| {
        start_unsolved(world, index + 1)
    });
    (
        Card::new(icons::PUZZLE.into(), task, about.unwrap_or_default()),
        next,
    )
}

fn offer_puzzles(words: Res<Words>, mut menu: ResMut<Menu>) {
    let button = Button::new("puzzles", &words, open_page);
    menu.add(Section::Tile(20), button.picture(icons::PUZZLE));
}

fn todays(platform: &Platform) -> Option<(usize, Puzzle)> {
    let index = Puzzle::daily(calendar::now(platform).0.0);
    Some((index, Puzzle::get(index)?))
}

fn daily_button(
    puzzle: &Puzzle,
    progress: &Progress,
    platform: &Platform,
    words: &Words,
) -> Button {
    let is_solved = progress.streak.1 > 0 && progress.streak.0 == calendar::now(platform).0.0;
    let detail = match is_solved {
        true => words.get("puzzle-solved"),
        false => words.with("win-in", [("moves", puzzle.win_in().into())]),
    };
    // The day may have changed since the button was drawn.
    let start_todays = |world: &mut World| {
        start(
            world,
            todays(world.resource()).and_then(|(index, _)| Attempt::of_puzzle(index)),
        )
    };
    Button::new("daily-puzzle", words, start_todays)
        .detail(with_streak(detail, streak(progress, platform), words))
        .picture(icons::PUZZLE)
        .tail(is_solved.then_some(Tail::Tick))
}

fn offer_way_in(
    (platform, progress): (Res<Platform>, Res<Progress>),
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    if let Some((_, puzzle)) = todays(&platform) {
        let button = daily_button(&puzzle, &progress, &platform, &words);
        panel
            .ways_in
            .push((20, button.short_label(words.get("puzzle"))));
    }
}

/// Opens the puzzles page. The solved puzzles are counted once, here, because that reads them all.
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
            let daily = todays(world.resource()).map(|(_, puzzle)| {
                daily_button(&puzzle, world.resource(), world.resource(), words)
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
                    start_unsolved(world, indices.start);
                })
                .leading_on()
            });
            let waiting = own_mistakes::unsolved(world.resource()).count();
            let own = Button::new("own-mistakes", words, |world| {
                let first = own_mistakes::unsolved(world.resource()).next();
                start(world, first);
            });
            let own = (waiting > 0).then(|| {
                own.detail(words.get("from-your-games"))
                    .picture(icons::ROTATE_CCW)
                    .tail(Some(Tail::Count(waiting as u32)))
            });
            let rows = vec![
                Row::List(daily.into_iter().chain(own).collect()),
                Row::Gap,
                Row::List(grades.collect()),
            ];
            Page::new(words.get("puzzles"), rows)
        });
}
