//! The page that seats the computer.

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::Level;
use c4_engine::Player;

use crate::{
    game::{Match, MatchRequest, Seats, Strength},
    settings::Progress,
    ui::{
        Button, Words,
        sheets::{Page, Row, Sheets},
    },
};

fn option(name: String, is_chosen: bool, seats: Seats) -> Button {
    Button::named("option", name, move |world| {
        world.trigger(MatchRequest::ChangeSeats(seats))
    })
    .checked(Role::RadioButton, is_chosen)
}

pub fn page(world: &World) -> Page {
    let (words, own) = (world.resource::<Words>(), world.resource::<Match>());
    let seats = own.seats();
    let occupants = |player: Player| {
        let seat = own.seat(player);
        let options = [("person", false), ("computer", true)].map(|(id, is_computer)| {
            let mut chosen = seats;
            chosen.is_computer[seat] = is_computer;
            option(
                words.get(id),
                seats.is_computer[seat] == is_computer,
                chosen,
            )
        });
        Row::choice(words.occupant(Some(player)), options)
    };
    // With two people at the table, choosing a level is asking for an opponent.
    let at_strength = |name: String, strength: Strength| {
        let mut chosen = Seats { strength, ..seats };
        chosen.is_computer[own.seat(Player::Yellow)] |= seats.is_computer == [false; 2];
        option(name, chosen == seats, chosen)
    };
    let levels =
        Level::ALL.map(|level| at_strength(level.number().to_string(), Strength::Fixed(level)));
    let adaptive = at_strength(words.get("adaptive"), Strength::Adaptive);
    let note = match seats.strength {
        Strength::Fixed(_) => words.get("level-note"),
        Strength::Adaptive => words.with(
            "adaptive-note",
            [("number", world.resource::<Progress>().level.number().into())],
        ),
    };
    let play = Sheets::closer("play", words, |_| {});
    let rows = vec![
        occupants(Player::Red),
        occupants(Player::Yellow),
        Row::Choice(words.get("level"), levels.into(), 1.0),
        Row::buttons([adaptive]),
        Row::Text(note),
        Row::buttons([play]),
    ];
    Page::new(words.get("computer"), rows)
}
