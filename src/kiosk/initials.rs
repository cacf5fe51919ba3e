//! Whoever beats a tea without help may leave three letters for the house board.

use bevy::prelude::*;
use c4_engine::Status;

use super::{
    InKiosk,
    house::{self, Winner},
    record::Record,
    shop::Shop,
};
use crate::{
    game::{Activity, GameEvent, Match},
    host::{Platform, calendar},
    settings::Progress,
    table::Panel,
    ui::{
        Button, Describe, Step, Words, icons,
        input::Typed,
        sheets::{Page, Row, Sheets, sheet_is_open},
    },
};

const PAGE: &str = "leave-initials";
const LETTERS: usize = 3;

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Activity::MATCH);
    app.add_observer(note_win.run_if(in_match()))
        .add_observer(take_typed_letter.run_if(sheet_is_open(PAGE)))
        .add_systems(
            Describe,
            offer.run_if(in_match()).in_set(InKiosk).in_set(Step::Panel),
        );
}

/// Exists while the game on the table has earned an entry.
#[derive(Resource)]
struct Earned {
    winner: Winner,
    /// The winner's place in the week's list, once they have entered their initials.
    place: Option<usize>,
}

/// Notes an unaided win on its last disc, because by `Ended` the adaptive level may have risen.
fn note_win(
    event: On<GameEvent>,
    (own, progress, platform): (Res<Match>, Res<Progress>, Res<Platform>),
    mut commands: Commands,
) {
    let is_challenger = |player| own.seats().challenger() == Some(own.seat(player));
    let has_won = matches!(own.status(), Status::Won(winner) if is_challenger(winner));
    match *event {
        GameEvent::Dropped(_) if has_won && !own.history().round().had_help => {
            let winner = Winner {
                letters: String::new(),
                level: progress.level_at(own.seats().strength).number(),
                discs: own.game().discs().len() as u8,
                day: calendar::now(&platform).0.0,
            };
            commands.insert_resource(Earned {
                winner,
                place: None,
            });
        }
        GameEvent::Ended(_) | GameEvent::Refused(_) => {}
        _ => commands.remove_resource::<Earned>(),
    }
}

fn offer(earned: If<Res<Earned>>, shop: Res<Shop>, words: Res<Words>, mut panel: ResMut<Panel>) {
    match earned.place {
        _ if !shop.house_board => {}
        None => panel
            .offers
            .insert(0, Sheets::opener(PAGE, &words, page).picture(icons::TROPHY)),
        Some(place) => {
            let args = [
                ("name", (&earned.winner.letters).into()),
                ("place", place.into()),
            ];
            panel.caption = Some(words.with("weeks-place", args));
        }
    }
}

fn take_typed_letter(mut typed: On<Typed>, mut commands: Commands) {
    if let Ok(letter @ 'A'..='Z') = typed.text.to_uppercase().parse() {
        typed.is_taken = true;
        commands.queue(move |world: &mut World| add(world, letter));
    }
}

fn edit(world: &mut World, change: impl FnOnce(&mut String)) {
    if let Some(mut earned) = world.get_resource_mut::<Earned>() {
        change(&mut earned.winner.letters);
        earned.winner.letters.truncate(LETTERS);
    }
}

fn add(world: &mut World, letter: char) {
    edit(world, |letters| letters.push(letter));
}

fn leave(world: &mut World) {
    if let Some(Earned { winner, .. }) = world.remove_resource() {
        let place = Some(house::enter(
            &mut world.resource_mut::<Record>().winners,
            winner.clone(),
        ));
        world.insert_resource(Earned { winner, place });
    }
}

fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let letters = world
        .get_resource::<Earned>()
        .map_or("", |earned| &earned.winner.letters);
    let shown = letters
        .chars()
        .chain(['–'; LETTERS])
        .take(LETTERS)
        .map(String::from);
    let keys = ('A'..='Z')
        .map(|letter| Button::named(letter, letter.into(), move |world| add(world, letter)));
    let delete = Button::new("delete", words, |world| {
        edit(world, |letters| _ = letters.pop())
    });
    let done = Sheets::closer("done", words, leave).primary();
    let rows = vec![
        Row::Headline(shown.collect::<Vec<_>>().join("  ")),
        Row::Columns(keys.collect(), 1.0),
    ];
    let foot = [delete.icon(icons::DELETE), done].map(|button| button.enabled(!letters.is_empty()));
    Page::new(words.get(PAGE), rows).foot(foot.into())
}
