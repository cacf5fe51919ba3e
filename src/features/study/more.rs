//! The study's More page, which chooses the marks on the board and opens other positions.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Reader, Reading, Rules};

use super::{Overlay, Study, change, set_up};
use crate::{
    game::{Activity, Home, MatchRequest},
    shared::{Registry, StudyGame, plan_button, registry::Share},
    ui::{
        Button, Form, Words, icons,
        sheets::{Field, Page, Row, Sheets},
    },
};

pub fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let Some(study) = world.get_resource::<Study>() else {
        return Page::new(words.get("study"), Vec::new());
    };
    let overlays = [
        ("show-reasons", icons::LIGHTBULB, Overlay::None),
        ("show-outcomes", icons::CHART_COLUMN, Overlay::Outcomes),
        ("show-threats", icons::TRIANGLE_ALERT, Overlay::Threats),
    ];
    let overlays = overlays.map(|(id, icon, overlay)| {
        Sheets::closer(id, words, move |world| {
            change(world, |study| study.overlay = overlay)
        })
        .picture(icon)
        .form(Form::Row)
        .checked(Role::RadioButton, study.overlay == overlay)
    });
    let shown = study.shown();
    let is_classic = shown.rules() == Rules::CLASSIC;
    let can_play = !shown.status().is_over()
        && world.resource::<Registry>().admits(shown.rules())
        && world.resource::<Home>().0 == Activity::MATCH;
    let invented = MatchRequest::NoteInvented(shown.first_moves(study.first_place()));
    let request = MatchRequest::PlayOn(shown, study.players.clone());
    let play_on = Sheets::closer("play-on", words, move |world| {
        Activity::go_home(world);
        world.trigger(request.clone());
        world.trigger(invented.clone());
    });
    let plan = study
        .plan()
        .map(|(from, plan)| plan_button(&from, plan, words));
    let others = [
        plan,
        is_classic.then(|| Sheets::closer("set-up", words, set_up::start).picture(icons::PENCIL)),
        can_play.then(|| play_on.picture(icons::ARROW_RIGHT)),
    ];
    let others = others.into_iter().flatten().map(Button::leading_on);
    let mut rows = vec![
        Row::Choice(words.get("on-the-board"), Row::List(overlays.into()).into()),
        Row::Gap,
        Row::List(others.collect()),
    ];
    if world.resource::<Registry>().offers::<Share>() {
        rows.extend(entry(words));
    }
    Page::new(words.get("study"), rows)
}

fn entry(words: &Words) -> [Row; 2] {
    let open = |world: &mut World| match Reader::default().read(&world.resource::<Study>().typed) {
        Ok(reading) if reading.is_order_invented => {
            super::start(world, StudyGame::of_position(reading.game))
        }
        Ok(Reading { game, .. }) => super::start(world, StudyGame { game, ..default() }),
        Err(error) => world
            .resource_mut::<Sheets>()
            .tell("bad-game", move |words| words.read_error(error)),
    };
    let field = Field::new(
        words.get("link-or-moves"),
        Field::LONGEST_LINK,
        // `Study` may be gone: a move in a room ends it while the on-screen keyboard is open.
        |world| {
            world
                .get_resource()
                .map_or(String::new(), |study: &Study| study.typed.clone())
        },
        |world, text| {
            if let Some(mut study) = world.get_resource_mut::<Study>() {
                study.typed = text.into();
            }
        },
    );
    [
        Row::Field(field.on_enter(open)),
        Row::buttons([Button::new("study-it", words, open).picture(icons::SEARCH)]),
    ]
}
