//! Help during a game, and a review after it.

mod hints;
mod outcomes;
pub mod review;

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::Status;

use crate::{
    Board,
    dialog::{Page, Row},
    game::{ChangeSeats, Seats},
    names::Names,
    screen::Button,
    settings::Settings,
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, outcomes::plugin, review::plugin));
}

/// Whether a person who has asked for help is to move.
fn is_helping(board: &Board) -> bool {
    let has_help = |player| board.seats().has_help[board.seat(player)];
    let is_persons_turn = board.exhibit().is_none() && !board.waits_for_computer();
    is_persons_turn && matches!(board.game().status(), Status::Turn(mover) if has_help(mover))
}

pub fn page(world: &World) -> Page {
    let (words, board) = (world.resource::<Words>(), world.resource::<Board>());
    let seats = board.seats();
    let help = |player| {
        let seat = board.seat(player);
        let name = format!(
            "{} ({})",
            world.resource::<Names>().shown(seat, words),
            words.occupant(Some(player))
        );
        let mut has_help = seats.has_help;
        has_help[seat] ^= true;
        let flip = move |world: &mut World| world.trigger(ChangeSeats(Seats { has_help, ..seats }));
        let switch = Button::new(words.with("help-for", [("name", name.into())]), flip);
        (!seats.is_computer[seat])
            .then(|| Row::buttons([switch.checked(Role::Switch, seats.has_help[seat])]))
    };
    let outcomes = Settings::switch(world, "show-outcomes", |settings| {
        &mut settings.show_outcomes
    });
    let mut rows: Vec<_> = c4_engine::Player::ALL
        .into_iter()
        .filter_map(help)
        .collect();
    rows.extend([
        Row::Gap,
        Row::buttons([outcomes.enabled(seats.has_help != [false; 2])]),
    ]);
    Page::new(words.get("hints"), rows)
}
