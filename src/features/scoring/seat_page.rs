//! The page that a tap on a person's seat opens: their name and help, the timer and the score.

use accesskit::Role;
use bevy::prelude::*;
use c4_protocol::LONGEST_NAME;

use super::person;
use crate::{
    game::{Intent, Match, MatchRequest},
    settings::rows,
    shared::{
        Registry,
        registry::{Hints, Timer},
    },
    ui::{
        Button, Words,
        animals::{ANIMALS, Animal},
        icons,
        sheets::{Field, Page, Row},
    },
};

pub fn page(seat: usize, world: &World) -> Page {
    let (words, own) = (world.resource::<Words>(), world.resource::<Match>());
    let (registry, mut rows) = (world.resource::<Registry>(), Vec::new());
    // A button comes first, because focus on a text field would open a phone's keyboard.
    rows.push(Row::Strip(animals(seat, own, words)));
    rows.push(Row::Field(Field::new(
        words.get("name"),
        LONGEST_NAME,
        // An animal leaves the field empty, so that a typed name takes its place.
        move |world| {
            let name = &world.resource::<Match>().names().typed()[seat];
            Animal::named(name).map_or(name.clone(), |_| String::new())
        },
        move |world, name| {
            world.trigger(MatchRequest::Rename {
                seat,
                name: name.into(),
            })
        },
    )));
    if registry.offers::<Hints>() {
        rows.extend([Row::Gap, Row::List(help(seat, world))]);
    }
    if let Some(open) = registry.opener::<Timer>() {
        let timer = Button::new("timer", words, open).picture(icons::HOURGLASS);
        rows.extend([Row::Gap, Row::List(vec![timer.leading_on()])]);
    }
    let reset = if own.score() != default() {
        Some(Button::new("reset-score", words, |world| {
            world.trigger(Intent::ResetScore)
        }))
    } else {
        own.can_bring_back_score().then(|| {
            Button::new("bring-back-score", words, |world| {
                world.trigger(MatchRequest::BringBackScore)
            })
        })
    };
    rows.extend([
        Row::Gap,
        Row::buttons(reset.map(|reset| reset.picture(icons::ROTATE_CCW))),
    ]);
    Page::new(person(own, seat, words), rows)
}

/// The other seat's animal cannot be picked, and a second touch on one's own puts it back.
fn animals(seat: usize, own: &Match, words: &Words) -> Vec<Button> {
    let names = own.names().typed();
    let buttons = ANIMALS.map(|animal| {
        let is_chosen = names[seat] == animal.name;
        let name = String::from(if is_chosen { "" } else { animal.name });
        let pick = move |world: &mut World| {
            world.trigger(MatchRequest::Rename {
                seat,
                name: name.clone(),
            })
        };
        Button::new(animal.message, words, pick)
            .icon(animal.icon)
            .checked(Role::RadioButton, is_chosen)
            .enabled(names[1 - seat] != animal.name)
    });
    buttons.into()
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
    let outcomes = Button::setting(rows::SHOW_OUTCOMES, world);
    vec![
        help,
        outcomes
            .picture(icons::CHART_COLUMN)
            .enabled(seats.has_help[seat]),
    ]
}
