//! The match beside the board: its seats, its score, and how each game ended.

mod result;
mod seat_page;

use bevy::prelude::*;
use c4_engine::{Player, Status};

use crate::{
    game::{Activity, Match, Score},
    settings::{AddSetting, Progress, Setting, Settings},
    shared::{Registry, registry::Computer},
    table::{Panel, Seat, Standings},
    ui::{Control, Describe, Mood, Picture, Step, Words, animals::Animal, sheets::Sheets},
};

/// Whether the seats show the score even while it is 0 to 0.
const SHOW_SCORE: Setting<bool> = Setting::switch("show_score", false);

pub fn plugin(app: &mut App) {
    let systems = (show_seats, result::show).chain();
    app.setting(&SHOW_SCORE).add_systems(
        Describe,
        systems
            .run_if(in_state(Activity::MATCH))
            .in_set(Step::Panel),
    );
}

fn show_seats(
    (own, progress, settings): (Res<Match>, Res<Progress>, Res<Settings>),
    (registry, words): (Res<Registry>, Res<Words>),
    mut panel: ResMut<Panel>,
) {
    let (seats, Score { wins, draws }) = (own.seats(), own.score());
    let level = progress.level_at(seats.strength).number();
    let seats = Player::ALL.map(|player| {
        let (seat, disc) = (own.seat(player), words.colour(player));
        let detail = |id| words.with(id, [("disc", (&disc).into()), ("number", level.into())]);
        if seats.is_computer[seat] {
            let mood = mood(own.status(), player);
            return Seat {
                name: seats.strength.name(&words),
                detail: detail(if mood == Mood::Thinking {
                    "seat-thinking"
                } else {
                    "seat-level"
                }),
                picture: seats.strength.cup(mood),
                wins: wins[seat],
                control: registry.opener::<Computer>().map(Control::new),
            };
        }
        let page = move |world: &World| seat_page::page(seat, world);
        Seat {
            name: person(&own, seat, &words),
            detail: if seats.has_help[seat] {
                detail("seat-with-help")
            } else {
                disc.clone()
            },
            picture: Animal::named(&own.names().typed()[seat])
                .map_or(Picture::Disc(player), |animal| {
                    Picture::Animal(animal.icon, player)
                }),
            wins: wins[seat],
            control: Some(Control::new(move |world| {
                world.resource_mut::<Sheets>().open("seat", page)
            })),
        }
    });
    panel.standings = Some(Standings {
        seats,
        draws,
        status: own.status(),
        always_shows_score: settings.get(SHOW_SCORE),
    });
}

/// Returns the mood of the tea's cup when the computer plays `player`.
fn mood(status: Status, player: Player) -> Mood {
    match status {
        Status::Turn(mover) if mover == player => Mood::Thinking,
        Status::Won(winner) if winner == player => Mood::Pleased,
        Status::Won(_) => Mood::Beaten,
        _ => Mood::Calm,
    }
}

fn is_you(own: &Match, seat: usize) -> bool {
    own.seats().challenger() == Some(seat) && own.names().typed()[seat].trim().is_empty()
}

fn person(own: &Match, seat: usize, words: &Words) -> String {
    match is_you(own, seat) {
        true => words.get("you"),
        false => words.name(own.names(), seat),
    }
}
