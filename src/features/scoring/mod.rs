//! The match: its page, its score and Rematch.

use bevy::prelude::*;
use c4_engine::Player;
use c4_protocol::LONGEST_NAME;

use crate::{
    game::{Activity, Intent, Match, MatchRequest, Score},
    settings::{Progress, Settings},
    table::{MenuSet, Panel, Standings, menu_page},
    ui::{
        Button, Describe, Step, Words,
        sheets::{Field, Page, Row, Sheets},
    },
};

pub fn plugin(app: &mut App) {
    let systems = (
        menu_page(60, "match", page).in_set(MenuSet),
        show_score.in_set(Step::Panel),
    );
    app.add_systems(Describe, systems.run_if(in_state(Activity::MATCH)));
}

fn show_score(
    (own, progress, settings): (Res<Match>, Res<Progress>, Res<Settings>),
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    if settings.show_score || settings.face_to_face {
        panel.standings = Some(standings(&own, &progress, &words));
    }
    if settings.show_score {
        panel.tools.push((30, rematch_button(&words)));
    }
}

fn standings(own: &Match, progress: &Progress, words: &Words) -> Standings {
    let (seats, Score { wins, draws }) = (own.seats(), own.history().score());
    let level = progress.level_at(seats.strength).number();
    let players = Player::ALL.map(|player| match own.seat(player) {
        seat if seats.is_computer[seat] => (
            words.with("computer-level", [("number", level.into())]),
            wins[seat],
        ),
        seat => (words.name(&own.names, seat), wins[seat]),
    });
    Standings { players, draws }
}

fn rematch_button(words: &Words) -> Button {
    Sheets::closer("rematch", words, |world| {
        // The scoreboard is what tells who has Red now.
        world.resource_mut::<Settings>().show_score = true;
        world.trigger(Intent::Rematch);
    })
}

fn page(world: &World) -> Page {
    let (words, own) = (world.resource::<Words>(), world.resource::<Match>());
    let name_field = |person: usize| {
        Row::Field(Field::new(
            words.numbered(person),
            move |world| world.resource::<Match>().names.typed()[person].clone(),
            move |world, name| {
                world.resource_mut::<Match>().names.set(person, name);
                world.resource_mut::<Settings>().show_score = true;
            },
        ))
    };
    let mut names = own.names.typed().iter();
    let note = if names.any(|name| name.chars().count() == LONGEST_NAME) {
        words.with("name-limit", [("limit", LONGEST_NAME.into())])
    } else {
        standings(own, world.resource(), words).summary(words)
    };
    let has_score = own.history().score() != Score::default();
    let reset = if own.history().has_wiped_score() && !has_score {
        Button::new("bring-back-score", words, |world| {
            world.trigger(MatchRequest::BringBackScore)
        })
    } else {
        Button::new("reset-score", words, |world| {
            world.trigger(Intent::ResetScore)
        })
        .enabled(has_score)
    };
    let rows = vec![
        name_field(0),
        name_field(1),
        Row::Text(note),
        Row::buttons([Button::setting("show-score", world, |settings| {
            &mut settings.show_score
        })]),
        Row::buttons([rematch_button(words), reset]),
    ];
    Page::new(words.get("match"), rows)
}
