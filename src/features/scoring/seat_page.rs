//! The page that a tap on a person's seat opens: their name and help, the timer and the score.

use accesskit::Role;
use bevy::prelude::*;
use c4_protocol::LONGEST_NAME;

use super::person;
use crate::{
    game::{Intent, Match, MatchRequest},
    settings::Policy,
    ui::{
        Button, Words, icons,
        input::{Action, Shortcut},
        sheets::{Field, Page, Row},
    },
};

pub fn page(seat: usize, world: &World) -> Page {
    let (words, own) = (world.resource::<Words>(), world.resource::<Match>());
    let mut rows = Vec::new();
    // A button comes first, because focus on a text field would open a phone's keyboard.
    if world.resource::<Policy>().offers("hints") {
        rows.extend([Row::List(help(seat, world)), Row::Gap]);
    }
    rows.push(Row::Field(Field::new(
        words.get("name"),
        LONGEST_NAME,
        move |world| world.resource::<Match>().names.typed()[seat].clone(),
        move |world, name| world.resource_mut::<Match>().names.set(seat, name),
    )));
    let timer = Button::new("timer", words, |world| {
        world.trigger(Shortcut(Action::Feature("timer")))
    });
    rows.extend([
        Row::Gap,
        Row::List(vec![timer.picture(icons::HOURGLASS).leading_on()]),
    ]);
    let reset = match own.history() {
        history if history.score() != default() => {
            Some(Button::new("reset-score", words, |world| {
                world.trigger(Intent::ResetScore)
            }))
        }
        history => history.has_wiped_score().then(|| {
            Button::new("bring-back-score", words, |world| {
                world.trigger(MatchRequest::BringBackScore)
            })
        }),
    };
    rows.extend([
        Row::Gap,
        Row::buttons(reset.map(|reset| reset.picture(icons::ROTATE_CCW))),
    ]);
    Page::new(person(own, seat, words), rows)
}

fn help(seat: usize, world: &World) -> Vec<Button> {
    let (words, seats) = (world.resource::<Words>(), world.resource::<Match>().seats());
    let mut flipped = seats;
    flipped.has_help[seat] ^= true;
    let help = Button::new("help", words, move |world| {
        world.trigger(MatchRequest::ChangeSeats(flipped))
    })
    .detail(words.get("help-detail"))
    .picture(icons::HAND_HELPING)
    .checked(Role::Switch, seats.has_help[seat]);
    let outcomes = Button::setting("show-outcomes", world, |settings| {
        &mut settings.show_outcomes
    });
    vec![
        help,
        outcomes
            .picture(icons::CHART_COLUMN)
            .enabled(seats.has_help[seat]),
    ]
}
