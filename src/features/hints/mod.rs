//! Help during a game: a bulb against the computer, and more for a seat that has asked for it.

mod advice;
mod outcomes;

use bevy::prelude::*;
use c4_engine::Status;

use crate::game::Match;

pub fn plugin(app: &mut App) {
    app.add_plugins((advice::plugin, outcomes::plugin));
}

/// Whether a person who has asked for help is to move.
fn is_helping(own: &Match) -> bool {
    let has_help = |player| own.seats().has_help[own.seat(player)];
    !own.waits_for_computer()
        && matches!(own.game().status(), Status::Turn(mover) if has_help(mover))
}
