//! Help during a game, for a seat that has asked for it.

mod advice;
mod outcomes;

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};

use crate::{
    game::{Activity, Match, MatchRequest},
    table::{MenuSet, menu_page},
    ui::{
        Button, Describe, Words,
        sheets::{Page, Row},
    },
};

pub fn plugin(app: &mut App) {
    let offer = menu_page(50, "hints", page).run_if(in_state(Activity::MATCH));
    app.add_plugins((advice::plugin, outcomes::plugin))
        .add_systems(Describe, offer.in_set(MenuSet));
}

/// Whether a person who has asked for help is to move.
fn is_helping(own: &Match) -> bool {
    let has_help = |player| own.seats().has_help[own.seat(player)];
    !own.waits_for_computer()
        && matches!(own.game().status(), Status::Turn(mover) if has_help(mover))
}

fn page(world: &World) -> Page {
    let (words, own) = (world.resource::<Words>(), world.resource::<Match>());
    let seats = own.seats();
    let help = |player| {
        let seat = own.seat(player);
        let name = format!(
            "{} ({})",
            words.name(&own.names, seat),
            words.occupant(Some(player))
        );
        let mut flipped = seats;
        flipped.has_help[seat] ^= true;
        let flip = move |world: &mut World| world.trigger(MatchRequest::ChangeSeats(flipped));
        let switch = Button::named(seat, words.with("help-for", [("name", name.into())]), flip);
        let switch = switch.checked(Role::Switch, seats.has_help[seat]);
        (!seats.is_computer[seat]).then(|| Row::buttons([switch]))
    };
    let outcomes = Button::setting("show-outcomes", world, |settings| {
        &mut settings.show_outcomes
    });
    let mut rows: Vec<_> = Player::ALL.into_iter().filter_map(help).collect();
    rows.extend([
        Row::Gap,
        Row::buttons([outcomes.enabled(seats.has_help != [false; 2])]),
    ]);
    Page::new(words.get("hints"), rows)
}
