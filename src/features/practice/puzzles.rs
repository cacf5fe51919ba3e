//! The collection of puzzles, the links to them, and the page that chooses one.

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::Game;

use super::{Attempt, daily, own_mistakes, start};
use crate::{
    game::at_own_table,
    host::{
        calendar::{self, Day},
        links::Destination,
    },
    settings::Progress,
    shared::{OpenPuzzle, Register, offers, registry::Puzzles},
    table::{Card, Menu, MenuSet, Section},
    ui::{
        Button, Describe, Tail, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

const GRADES: [u8; 5] = [1, 2, 3, 4, 5];

pub fn plugin(app: &mut App) {
    let offer = offer_puzzles.run_if(at_own_table).run_if(offers::<Puzzles>);
    app.add_observer(|wanted: On<OpenPuzzle>, mut commands: Commands| {
        let attempt = Attempt::of_puzzle(wanted.0);
        commands.queue(|world: &mut World| start(world, attempt));
    })
    .add_observer(follow_link.run_if(at_own_table).run_if(offers::<Puzzles>))
    .register_feature::<Puzzles>(None)
    .add_systems(Describe, offer.in_set(MenuSet));
}

/// Returns where the link to a puzzle leads: to its date if it has one, and else to its moves.
pub fn destination(attempt: &Attempt) -> Destination {
    let date = attempt.date.map(|date| Day(date.day).to_string());
    Destination::Puzzle(date.unwrap_or(attempt.start.to_string()))
}

fn follow_link(link: On<Destination>, mut commands: Commands) {
    let Destination::Puzzle(text) = link.clone() else {
        return;
    };
    commands.queue(
        move |world: &mut World| match (Day::read(&text), starting_with(&text)) {
            (Some(day), _) => daily::open(world, day.0),
            (None, attempt @ Some(_)) => start(world, attempt),
            (None, None) => {
                let mut sheets = world.resource_mut::<Sheets>();
                sheets.tell("bad-game", |words| words.get("no-such-puzzle"));
            }
        },
    );
}

pub fn starting_with(moves: &str) -> Option<Attempt> {
    let position = moves.parse::<Game>().ok().filter(|_| !moves.is_empty())?;
    let is_it = |&index: &usize| Puzzle::get(index).is_some_and(|one| one.start == position);
    Attempt::of_puzzle((0..Puzzle::count()).find(is_it)?)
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

/// Returns the puzzle's card, and the button that opens the next unsolved puzzle.
pub fn card(index: usize, attempt: &Attempt, words: &Words) -> (Card, Button) {
    let disc = words.colour(attempt.start.position().to_move());
    let args = [
        ("disc", disc.into()),
        ("moves", attempt.moves_left().into()),
    ];
    let task = words.with("puzzle-task", args);
    let grade = attempt
        .about
        .map(|(_, grade)| words.get(&format!("grade-{grade}")));
    let day = attempt.date.map(|date| daily::name(date.day, words));
    let about = Vec::from_iter(day.into_iter().chain(grade)).join(" · ");
    let next = Button::new("next-puzzle", words, move |world| {
        start_unsolved(world, index + 1)
    });
    (Card::new(icons::PUZZLE.into(), task, about), next)
}

fn offer_puzzles(words: Res<Words>, mut menu: ResMut<Menu>) {
    let button = Button::new("puzzles", &words, open_page);
    menu.add(Section::Tile(20), button.picture(icons::PUZZLE));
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
            let (progress, today) = (world.resource(), calendar::today(world.resource()));
            let week = daily::week([today; 2], progress, world.resource(), words);
            let grades = GRADES.into_iter().zip(solved).map(|(grade, solved)| {
                let first = Puzzle::of_grade(grade).start;
                let button = Button::new(&format!("grade-{grade}"), words, move |world| {
                    start_unsolved(world, first);
                });
                let tally = words.with("puzzles-solved", [("count", solved.into())]);
                match solved {
                    0 => button.leading_on(),
                    _ => button.detail(tally).leading_on(),
                }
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
                Row::List(vec![daily::button(progress, world.resource(), words)]),
                Row::Strip(week),
                Row::Gap,
                Row::List(own.into_iter().collect()),
                Row::List(grades.collect()),
            ];
            Page::new(words.get("puzzles"), rows)
        });
}
